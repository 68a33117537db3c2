# Words by which a class list's header row and name columns are recognised.
# Case, accents, punctuation and digits are ignored. Leave out words that are also common names.

# A regular expression for what is ignored in a heading: all in brackets, unless it tells the part
# of the name, as in "Name (first)".
aside: '[(（](?!(first|middle|last)\b|[姓名][)）]).*?[)）]'

# These are names too, if rare ones, so they make no header on their own.
also_names: nimi nome nama

# Which part of a name a column holds. Beside a first-name column, "name" means the surname
# (Vorname, Name), and beside a surname column the first name (Nombre, Apellido).
name: name names fullname studentname nom noms nombre nombres nome nomes naam namn navn nimi
  nama фио піб ονοματεπώνυμο 氏名 名前 お名前 姓名 なまえ 성명 이름
first: ファーストネーム first firstname fname given givenname forename forenames vorname vornamen prénom prénoms
  voornaam förnamn fornavn etunimi imię jméno имя імя όνομα 名
middle: ミドルネーム middle middlename tussenvoegsel отчество
last: ラストネーム ファミリーネーム last lastname lname surname surnames family familyname nachname familienname zuname
  famille apellido apellidos sobrenome apelido cognome achternaam efternamn etternavn efternavn
  sukunimi nazwisko příjmení фамилия прізвище επώνυμο 姓 名字 苗字 성

# Whose name it is.
pupil: student students pupil pupils learner learners participant participants attendee
  attendees member members person guest employee player who schüler schülerin schülerinnen
  schülername élève élèves étudiant alumno alumnos alumna estudiante aluno alunos alunno
  studente leerling uczeń ученик учень 生徒 生徒名 学生 学生名 留学生 학생
others: child parent parents guardian mother father carer teacher tutor instructor advisor
  contact emergency partner english lehrer eltern 保護者 担任 教員
# The name that a pupil goes by.
preferred: preferred nickname chosen rufname roepnaam 通称 愛称 ニックネーム

# A column that says where each name is from. Of several, the first kind is used.
nationality: nationality citizenship nationalität staatsangehörigkeit nationalité nacionalidad
  nacionalidade nazionalità nationaliteit гражданство 国籍 국적
country: country land pays país paese страна 国 国名 出身国 出身地
language: language lang tongue sprache muttersprache langue idioma lengua язык 言語 母語 母国語
# Words that may go with those: "Country of origin", "Home language".
of_origin: origin birth home native mother first primary main spoken at code region passport 地域
  コード 第一
# A column of languages with nothing but these gives the lesson's, not the pupils'.
subject: japanese ja jp jpn japanisch japonais japonés 日本語

# A column that holds the name in kana already.
reading: furigana kana フリガナ ふりがな カナ カタカナ よみがな ヨミガナ 読み セイ メイ

# Words that change nothing: "What is your full name?"
filler: my our christian display the of and your what is full legal de du y e i et und và des
  complet completo vollständiger primer segundo paterno materno latin original
  passport 英字 英文 英語 ローマ字 アルファベット 漢字 表記 パスポート

# Columns that hold something else: "Student ID", "School name", "Last login".
unrelated: town department dept table average id no nr number email mail phone telephone address
  city age birthday birthdate birth dob date gender sex class group
  grade year level room homeroom section school course team score points total notes note
  comment comments remarks status role user username login file timestamp katakana romaji klasse
  alter geburtsdatum classe clase edad sheet worksheet topic host alternatives flag 番号
  学籍 出席 性別 学年 学部 学科 クラス 組 生年月日 メール 備考

# A lone cell at the top with one of these is a title.
title: class list roster register period year grade term semester group room course school
  lesson report export exported generated attendance japanese klasse klassenliste liste lista
  classe clase 名簿

# A row with one of these for a name, in any order of its words, gets no spelling.
no_person: [
  points, points possible, max points, date, due date, test student, student view, total, totals,
  grand total, subtotal, average, class average, mean, median, maximum, minimum, count, absent,
  participants, in-meeting activities, summe, gesamt, durchschnitt, moyenne, promedio, итого, 合計,
  小計, 平均, 計,
  ]

# A column of nothing but these holds no names.
ticks: yes no true false ja nein oui non sí はい いいえ
