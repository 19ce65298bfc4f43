from babel.messages.catalog import Catalog

from tools import words


def test_a_reworded_message_keeps_its_translation_and_a_new_one_borrows_none(tmp_path):
    file, template = tmp_path / "de.po", Catalog()
    file.write_text('msgid "Seal"\nmsgstr "Robbe"\n\nmsgid "Roll the dice"\nmsgstr "Wirf"\n')
    for message in ("Seal", "Seals", "Now roll the dice!"):
        template.add(message)
    words.update(file, template)
    found = {m.id: (m.string, m.fuzzy) for m in words.read(file) if m.id}
    assert found == {
        "Seal": ("Robbe", False),
        "Seals": ("", False),
        "Now roll the dice!": ("Wirf", True),
    }
