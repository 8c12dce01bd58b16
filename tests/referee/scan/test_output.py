from pathlib import Path

from pipeline.referee.scan.output import ScanFolder


def test_fields_whose_names_look_alike_in_a_file_name_each_keep_their_crop():
    folder = ScanFolder(Path("scan"))
    names = ["1-pré", "1-pre", "1-овцы", "1-волки", "1-pré"]
    files = [folder.file(name, ".png").name for name in names]
    assert files == ["1-pre.png", "1-pre-2.png", "1.png", "1-2.png", "1-pre.png"]
