# Words by which a class list's header row and name columns are recognised.
# Case, accents, punctuation and digits are ignored. Leave out words that are also common names.

# Which part of a name a column holds. Beside a first-name column, "name" means the surname
# (Vorname, Name), and beside a surname column the first name (Nombre, Apellido).
name: name names fullname studentname nom noms nombre nombres nome nomes naam namn navn nimi
  nama фио піб ονοματεπώνυμο 氏名 名前 お名前 姓名 なまえ 성명 이름
first: first firstname fname given givenname forename forenames vorname vornamen prénom prénoms
  voornaam förnamn fornavn etunimi imię jméno имя імя όνομα 名
middle: middle middlename tussenvoegsel отчество
last: last lastname lname surname surnames family familyname nachname familienname zuname
  famille apellido apellidos sobrenome apelido cognome achternaam efternamn etternavn efternavn
  sukunimi nazwisko příjmení фамилия прізвище επώνυμο 姓 名字 苗字 성

# Whose name it is.
pupil: student students pupil pupils learner learners participant participants attendee
  attendees member members person guest employee player who schüler schülerin schülerinnen
  schülername élève élèves étudiant alumno alumnos alumna estudiante aluno alunos alunno
  studente leerling uczeń ученик учень 生徒 生徒名 学生 학생
others: child parent parents guardian mother father carer teacher tutor instructor advisor
  contact emergency partner nickname preferred english lehrer eltern

# Words that change nothing: "What is your full name?"
filler: my our christian display the of and your what is full legal de du y e i et und và des
  complet completo vollständiger primer segundo paterno materno latin

# Columns that hold something else: "Student ID", "School name", "Last login".
unrelated: town department dept table average id no nr number email mail phone telephone address
  city country nationality language age birthday birthdate birth dob date gender sex class group
  grade year level room homeroom section school course team score points total notes note
  comment comments remarks status role user username login file timestamp katakana romaji klasse
  alter geburtsdatum classe clase edad

# A lone cell at the top with one of these is a title.
title: class list roster register period year grade term semester group room course school
  lesson report export exported generated attendance japanese klasse klassenliste liste lista
  classe clase 名簿
