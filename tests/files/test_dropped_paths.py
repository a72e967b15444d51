import os

import pytest

from battle_assistant.files.dropped_paths import likeliest, one_line, readings
from battle_assistant.files.errors import FileFault
from battle_assistant.files.named_paths import named_paths
from battle_assistant.text.language import say
from tests.refusals import refused


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        (r"/Users/ute/Runde\ 3\ \(neu\).txt ", ["/Users/ute/Runde 3 (neu).txt"]),
        ("'/home/ute/my list.txt' ", ["/home/ute/my list.txt"]),
        ('"/home/ute/my list.txt"', ["/home/ute/my list.txt"]),
        (r"'/home/ute/Jan'\''s list.txt'", ["/home/ute/Jan's list.txt"]),
        ("/home/ute/Jan's list.txt", ["/home/ute/Jan's list.txt"]),
        (r"/a/one\ 1.txt '/a/two 2.txt' /a/3.txt", ["/a/one 1.txt", "/a/two 2.txt", "/a/3.txt"]),
        ("file:///home/ute/Gr%C3%BCne%20Mark%20%2312.txt", ["/home/ute/Grüne Mark #12.txt"]),
        ("file://localhost/a/1.txt\r\nfile:/a/2.txt\r\n", ["/a/1.txt", "/a/2.txt"]),
        ("/a/100%25.txt", ["/a/100%25.txt"]),
    ],
)
def test_the_ways_of_macos_and_linux_are_read(text, paths):
    assert paths in readings(text, windows=False)
    assert paths in readings(one_line(text), windows=False)


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        (r"C:\Users\Ute\neu.txt ", [r"C:\Users\Ute\neu.txt"]),
        (r'"C:\Meine Listen\neu.txt"', [r"C:\Meine Listen\neu.txt"]),
        (r"& 'C:\Listen\Jan''s neu.txt'", [r"C:\Listen\Jan's neu.txt"]),
        (
            r'"\\verein\ablage\Runde 3\a.json" D:\b.json',
            [r"\\verein\ablage\Runde 3\a.json", r"D:\b.json"],
        ),
        (r'"C:\a 1.txt""C:\a 2.txt"', [r"C:\a 1.txt", r"C:\a 2.txt"]),
        ("file:///C:/Meine%20Listen/neu.txt", [r"C:\Meine Listen\neu.txt"]),
        ("file://C:/neu.txt", [r"C:\neu.txt"]),
        ("file://verein/ablage/a.json", [r"\\verein\ablage\a.json"]),
    ],
)
def test_the_ways_of_windows_are_read(text, paths):
    assert paths in readings(text, windows=True)


def test_a_windows_path_keeps_its_backslashes_on_other_systems():
    assert likeliest(r"& 'C:\a b\c.txt'", windows=False) == [r"C:\a b\c.txt"]


def test_the_disk_decides_between_one_name_and_two(tmp_path):
    for name in ("a", "b"):
        (tmp_path / name).touch()
    assert named_paths("a b", tmp_path) == [tmp_path / "a", tmp_path / "b"]
    (tmp_path / "a b").touch()
    assert named_paths("a b", tmp_path) == [tmp_path / "a b"]


def test_a_path_typed_behind_the_folder_replaces_it(tmp_path):
    (folder := tmp_path / "here").mkdir()
    (file := tmp_path / "my list.txt").touch()
    assert named_paths(f'{folder}"{file}" ', folder) == [file]
    assert named_paths(f"{folder}{file}", folder) == [file]


def test_a_tilde_is_the_home_folder_unless_it_starts_a_name(tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE" if os.name == "nt" else "HOME", str(tmp_path))
    (file := tmp_path / "~$list.txt").touch()
    assert named_paths("~/~$list.txt", tmp_path / "elsewhere") == [file]
    assert named_paths("~$list.txt", tmp_path) == [file]


def test_the_missing_one_of_several_is_named(tmp_path):
    (tmp_path / "here.txt").touch()
    with pytest.raises(FileFault) as caught:
        named_paths('"here.txt" "not here.txt"', tmp_path)
    assert say(caught.value.reason).endswith("not here.txt: There is no such file or folder.")


@pytest.mark.parametrize("text", ["'", "&", "file:///a%00b", "x" * 50_000, "a\0b"], ids=range(5))
def test_text_that_is_no_path_is_refused_in_few_words(tmp_path, text):
    # Each system has its own words for a name that is too long.
    with refused("xxx: " if len(text) > 500 else "no such file or folder", FileFault) as caught:
        named_paths(text, tmp_path)
    assert len(say(caught.value.reason)) < 500
