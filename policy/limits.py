"""Limits on input, each set well above real use."""

WEBHOOK_BYTES = 64 * 1024
"""Twilio's longest message, 4,096 Tamil letters, is 37 KB once it is form-encoded."""

WAITING_REQUESTS = 1024
"""In each process. Later ones wait at the socket."""

SENDER_BURST = 120
SENDER_SECONDS = 2
"""A handset may send that many messages at once, and then one in each such gap. Each level of
red flag, voice notes, taps and pins have allowances which other messages cannot use up."""

MESSAGE_MEDIA = 10
MEDIA_BYTES = 16 << 20
"""One attachment, to a message or an email. It is WhatsApp's own limit."""

VOICE_SECONDS = 120
"""Only this much of a note is heard here, so that one cannot keep all the others waiting."""

CARD_BYTES = 1 << 20
CONTACT_CARDS = 20

EMAIL_BYTES = 32 << 20
EMAIL_FILES = 20

FORM_FIELDS = 10_000
ENCODED_FORM_BYTES = 4 << 20
"""A form with no files, such as an email with no attachment. Decoding takes many times its size."""

API_BYTES = 128 << 10
API_VALUES = 100_000
"""In a JSON body. Pydantic refuses one that is nested over 200 deep."""

CASE_BYTES = 24 << 20
"""Room for a file of 16 MB, in base64."""

FORM_BYTES = 1 << 20
"""The form that corrects a paper. Other pages take no more than a webhook."""

VOICE_BYTES = 8 << 20
"""A recording from a clinician's page."""

CENTRE_BYTES = 8 << 20
"""One answer from a centre's site or API."""

REPLY_CHARACTERS = 600
"""From the staff. More would not fit a template."""

WRONG_CODES_AN_HOUR = 5
"""After that, a handset's codes are not looked at."""

STRANGER_PAGES_AN_HOUR = 3
"""On each of the desk's chains. Beyond that, a task waits on the status page and wakes nobody."""

GUESSES_A_MINUTE = 10
SIGN_INS_A_MINUTE = 30
PROOFS_A_MINUTE = 30
"""Each of these is from one address."""

ALL_PROOFS_A_MINUTE = 120
NOTES_A_MINUTE = 20
"""Through one clinician's link."""

MESSAGE_UNITS = 1600
"""The UTF-16 units that Twilio takes in one message."""

TEMPLATE_CHARACTERS = 1024
"""What Meta takes in a template, once it is filled."""

TEMPLATES_AN_HOUR = 100
UNVERIFIED_TEMPLATES = 250
VERIFIED_TEMPLATES = 6000
"""What Meta takes from one account, before and after it has verified the business."""

MERGED_CHARACTERS = 850
"""The news in one merged message, which must still fit a template."""

SLOT_CHARACTERS = 8000

LONGEST_QUOTE = 600
"""In a notice, with any translation. More would not fit a template, and is left on the page."""

FILE_BYTES = 32 << 20
"""An imported file. 30,000 households are about 11 MB as CSV."""

FILE_ROWS = 200_000
FILE_COLUMNS = 200
CELL_CHARACTERS = 4000

WORKBOOK_BYTES = 192 << 20
"""An XLSX file, unpacked."""

WORKBOOK_CELLS = 5_000_000
"""From A1 to the last filled row and column of every sheet."""

HOUSEHOLD_PEOPLE = 50
NAME_CHARACTERS = 80
ADDRESS_CHARACTERS = 300
"""Names and addresses go into alerts, which must still fit a template."""

RULES_BYTES = 128 * 1024

LINE_BYTES = 4 << 20
"""One line for `kinward screen`."""

PAPER_BYTES = 20 << 20
"""A photograph or PDF of a paper. WhatsApp carries 16 MB at most."""

PAPER_PIXELS = 52_000_000
"""In a photograph, or in the pictures on a PDF's page. A 50-megapixel camera fits."""

PAPER_PAGES = 30
PAGE_CHARACTERS = 30_000
LETTER_CHARACTERS = 6000
"""What is kept of the words of a letter."""

UNATTENDED_SCRUB_BYTES = 100_000_000
"""A larger SQLite file takes too long to rewrite while an emergency might come."""
