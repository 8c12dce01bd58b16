from pipeline.files.spelling import unaccented
from pipeline.referee.judge.lexicon import dictionary, is_french, is_in_use


def test_a_word_is_found_whatever_its_accents():
    with_each_letter = {letter: word for word in dictionary() for letter in word if letter.isalpha()}
    assert len(with_each_letter) > 26
    assert all(is_french(unaccented(word)) for word in with_each_letter.values())


def test_the_start_of_a_word_is_no_word():
    assert is_french("elephant")
    assert not is_french("elephan")


def test_a_word_is_in_use_if_one_of_its_spellings_is():
    assert dictionary()["affamés"] > dictionary()["affames"] == dictionary()["abaissa"]
    assert is_in_use("affames")
    assert not is_in_use("abaissa")
