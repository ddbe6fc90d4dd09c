"""Limits on input, each set well above real use."""

WEBHOOK_BYTES = 64 * 1024
"""Twilio's longest message, 4,096 Tamil letters, is 37 KB once it is form-encoded."""

MESSAGE_UNITS = 1600
"""The UTF-16 units that Twilio takes in one message."""

TEMPLATE_CHARACTERS = 1024
"""What Meta takes in a template, once it is filled."""

SLOT_CHARACTERS = 8000
