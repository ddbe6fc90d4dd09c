"""A stand-in for Mailgun's `forward()` route: the form that it posts for one email."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from typing import Any


def signature(key: str, at: datetime) -> dict[str, str]:
    timestamp, token = str(int(at.timestamp())), secrets.token_hex(25)
    digest = hmac.new(key.encode(), (timestamp + token).encode(), hashlib.sha256).hexdigest()
    return {"timestamp": timestamp, "token": token, "signature": digest}


def forwarded(
    to: str,
    text: str,
    files: Sequence[tuple[str, bytes]] = (),
    subject: str = "Your claim",
    sender: str = "Claims <claims@star.example>",
    message_id: str = "<1@star.example>",
    answers: str | None = None,
) -> dict[str, Any]:
    """Unsigned, as Werkzeug's test client takes it. Each file is its type and content."""
    headers = {"From": sender, "To": to, "Subject": subject, "Message-Id": message_id}
    headers |= {"In-Reply-To": answers, "References": answers} if answers else {}
    form: dict[str, Any] = headers | {
        "recipient": to,
        "sender": "bounces@star.example",
        "from": sender,
        "subject": subject,
        "body-plain": text,
        "message-headers": json.dumps([*headers.items()]),
    }
    for n, (type, data) in enumerate(files, 1):
        form |= {f"attachment-{n}": (BytesIO(data), f"file-{n}", type), "attachment-count": n}
    return form
