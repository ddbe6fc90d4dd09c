"""Limits on input, each set well above real use."""

WEBHOOK_BYTES = 64 * 1024
"""Twilio's longest message, 4,096 Tamil letters, is 37 KB once it is form-encoded."""

SENDER_BURST = 120
SENDER_SECONDS = 2
"""A handset may send that many messages at once, and then one in each such gap. Each level of
red flag, and STOP, has an allowance of its own, which other messages cannot use up."""

MESSAGE_UNITS = 1600
"""The UTF-16 units that Twilio takes in one message."""

TEMPLATE_CHARACTERS = 1024
"""What Meta takes in a template, once it is filled."""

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

PAPER_BYTES = 20 << 20
"""A photograph or PDF of a paper. WhatsApp carries 16 MB at most."""

PAPER_PIXELS = 52_000_000
"""In a photograph, or in the pictures on a PDF's page. A 50-megapixel camera fits."""

PAPER_PAGES = 30
PAGE_CHARACTERS = 30_000
LETTER_CHARACTERS = 6000
"""What is kept of the words of a letter."""
