from jname.bot.lists.vocabulary import Vocabulary


def test_the_file_tells_which_brackets_of_a_heading_count(edited_rules):
    edited = Vocabulary(edited_rules("input/headings.yaml", "(first|", "(given|first|"))
    assert Vocabulary().name_heading("Name (given)").part == "name"
    assert edited.name_heading("Name (given)").part == "first"
