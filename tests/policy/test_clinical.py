import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policy.clinical import clue, is_clinical
from policy.clinical.lexicon import lexicon
from scripts.evaluation.clinical import main


@pytest.mark.parametrize(
    "text",
    [
        "She has Parkinson’s",
        "1. Hypertension. 2. Gout.",
        "Lungs clear to auscultation",
        "Thyronorm is over",
        "BP 150/90",
        "INR 4.5 today",
        "அம்மாவுக்கு மஞ்சள் காமாலை",
        "இதயத்துல மூணு அடைப்பு",
        "पापा को लकवा हुआ है",
        "आँख का पर्दा खिसक गया",
        "amma ku pressure jaasthi",
        "dil me chhalla dala hai",
    ],
)
def test_clinical_text_is_caught_in_every_form(text):
    assert is_clinical(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1. Lakshmi, 2. Raman",
        "1. Ganapathy, 2. Kamala, 3. Valli, 4. Thomas",
        "Apollo, Greams Road",
        "Kauvery Hospital, room 204",
        "Fortis Escorts Heart Institute",
        "Asian Institute of Gastroenterology",
        "pick up the medicines",
        "the report is ready",
        "buy sugar",
        "Sugar 2 kg, oil 500 ml",
        "The tablets came to Rs 650",
        "INR 4,500 paid, and the cover is INR 2.5 lakh",
        "12 MG Road, from 1-1-2027",
        "Call 98400 12345 or 044-2829-0200",
        "Come after lunch, around 5",
        "Water pressure is low",
        "The tap drips all night",
        "The lab will take her blood sample at 7",
        "மருந்து வாங்கிட்டு வாங்க",
        "பெங்களூரில் பணம் கட்டி ரசீது வாங்கி புக் பண்ணிட்டேன்",
        "रिपोर्ट तैयार है, चलकर ले लेना",
        "marundhu vaangitu vaanga",
        "vandi vandhirukku, vazhikku kaasu kudunga",
        "டயப்பர் ரெண்டு பாக்கெட் வேணும்",
        "kaalaila 7 ku vaanga",
        "ஏஜென்சியில பேசிட்டேன், சொல்லிட்டேன்",
        "sabse ache driver ko bulao",
        "papa ka kurta aur dawai le aana",
        "Take the bypass; the lift on the left side is slow",
        "The doctor has stopped the Saturday clinic",
        "Milk: one in the morning and one at night",
        "Blockage in the kitchen sink",
        "Srinivas has the affidavit and the glucometer",
        "கார்கள் எல்லாம் பெரிய நகரங்கள் போகும்",
        "garmi ne dimag kharab kar diya",
    ],
)
def test_logistics_pass(text):
    assert clue(text) is None


@pytest.mark.parametrize("rule", lexicon().rules, ids=lambda rule: rule.example)
def test_each_rule_is_what_catches_its_example(rule):
    assert rule.example in clue(rule.example)


@pytest.mark.parametrize(
    "text",
    [
        "They drained a litre from his tummy",
        "மூக்கு வழியா சாப்பாடு குடுக்கறாங்க",
        "पापा किसी को पहचान नहीं रहे",
        "thatha ku bypass panna poranga",
        "daya hissa kaam nahi kar raha",
    ],
)
def test_a_lay_account_is_caught(text):
    assert is_clinical(text)


@pytest.mark.parametrize("word", ["zofenopril", "Zedoflox", "uveitis", "vitrectomy"])
def test_an_unlisted_word_is_known_by_its_ending(word):
    assert is_clinical(word)


@pytest.mark.parametrize(
    "dose", ["40mg", "४० mg", "1-0-1", "½-0-½", "q8h", "40 khali pet", "daily onnu", "रात को एक"]
)
def test_an_unlisted_medicine_is_known_by_its_dose(dose):
    assert not is_clinical("Zedvo")
    assert is_clinical(f"Zedvo {dose}")


@pytest.mark.parametrize(
    "word", ["மெட்ஃபார்மின்", "மெட்பார்மின்", "ஹீமோகுளோபின்", "मेटफॉर्मिन", "क्लोपिडोग्रेल", "ट्रोपोनिन"]
)
def test_an_english_term_is_heard_in_an_indian_script(word):
    assert is_clinical(word)


@pytest.mark.parametrize(
    "word",
    ["pnuemonia", "WARFARIN", "war\u200bfarin", "ｗａｒｆａｒｉｎ", "dialysisku", "bavaseer"],
)
def test_a_term_is_caught_however_it_is_typed(word):
    assert is_clinical(word)


def test_a_harmless_phrase_hides_only_itself():
    assert not is_clinical("That bill gave me a heart attack")
    assert is_clinical("That bill gave me a heart attack, and the warfarin costs more")


def test_a_term_is_found_at_the_end_of_a_long_text():
    assert is_clinical("the driver will wait at gate 2, " * 2000 + "she has dengue")


def test_a_hospital_named_for_a_condition_is_held_back():
    assert is_clinical("Adyar Cancer Institute")


@given(st.text() | st.text("0123456789./- ½٣௧०mgl்ாகஃப़्कि"))
def test_any_text_before_a_term_leaves_it_clinical(text):
    assert is_clinical(f"{text}\nwarfarin")


def test_the_evaluation_counts_each_form(tmp_path, capsys):
    rows = [("warfarin", True), ("gate 2", True), ("gate 3", False)]
    lines = [json.dumps({"text": text, "language": "en", "clinical": is_}) for text, is_ in rows]
    (tmp_path / "set.jsonl").write_text("\n".join(lines))
    main([str(tmp_path / "set.jsonl"), "--failures"])
    printed = " ".join(capsys.readouterr().out.split())
    assert "en 1/2 (50.0%) 0/1 (0.0%)" in printed
    assert "missed: gate 2" in printed
