import pytest

from anachrony_tui.modules.registry import FOLDER_OF
from tests import needs


def test_a_misspelt_id_fails_rather_than_skips():
    with pytest.raises(LookupError, match="pioners"):
        needs.missing(["pioners"])


@pytest.mark.parametrize("id_", FOLDER_OF)
def test_a_module_is_missing_only_once_it_is_removed(id_, monkeypatch):
    assert needs.missing([id_]) == []
    monkeypatch.setattr(needs, "FOLDER_OF", {})
    assert needs.missing([id_]) == [id_]
