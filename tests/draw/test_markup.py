from snowday.draw.markup import h


def test_text_is_escaped_and_markup_is_not():
    assert h("p.a", "<b>", h("i", 1), title='"&', cls="b") == (
        '<p class="a b" title="&#34;&amp;">&lt;b&gt;<i>1</i></p>'
    )


def test_what_is_absent_is_left_out():
    assert h("p", None, False, [(), ["x"]], id=None, hidden=False) == "<p>x</p>"


def test_booleans_are_spelt_out_only_for_aria():
    assert h("input", disabled=True, aria_pressed=False, tabindex=0) == (
        '<input disabled aria-pressed="false" tabindex="0">'
    )
