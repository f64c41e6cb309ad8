"""Text as Notepad and Excel save it, in several countries."""

import pytest

import tutor

DAYS = [";".join(map(str, range(first, min(32, first + 7)))) for first in range(1, 32, 7)]


@pytest.mark.parametrize(
    ("encoding", "months"),
    [
        ("cp1251", "Янв Фев Мар Апр Май Июн Июл Авг Сен Окт Ноя Дек"),
        ("cp1251", "Січ Лют Бер Кві Тра Чер Лип Сер Вер Жов Лис Гру"),
        ("cp1250", "Sty Lut Mar Kwi Maj Cze Lip Sie Wrz Paź Lis Gru"),
        ("cp1250", "Led Úno Bře Dub Kvě Čvn Čvc Srp Zář Říj Lis Pro"),
        ("shift_jis", "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月"),
        ("cp1252", "Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez"),
        ("cp1252", "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
        ("utf-8", "Янв Fév Mär 四月 Maj Jun Jul Aug Sep Okt Nov Dez"),
        ("utf-8-sig", "Янв Fév Mär 四月 Maj Jun Jul Aug Sep Okt Nov Dez"),
        ("utf-16", "Янв Fév Mär 四月 Maj Jun Jul Aug Sep Okt Nov Dez"),
    ],
)
def test_labels_keep_their_letters(run, tmp_path, encoding, months):
    rows = [";".join(months.split()[:6]), ";".join(months.split()[6:]), *DAYS]
    (sheet := tmp_path / "calendar.csv").write_bytes("\r\n".join(rows).encode(encoding))
    assert [text for _, text in tutor.load(sheet).labels[:12]] == months.split()
    assert ("Saving it as UTF-8" in run("export", sheet).err) == (not encoding.startswith("utf"))


def test_a_letter_late_in_a_long_file_counts(tmp_path):
    (path := tmp_path / "long.yaml").write_text("# a comment\n" * 30_000 + "title: Zoë\nboard: 3x5\n", "utf-8")
    assert tutor.load(path).title == "Zoë"
