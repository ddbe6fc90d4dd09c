"""What Twilio's statuses and error codes mean for an effect."""

from policy.effects import Outcome, Progress, Remedy

_PROGRESS = {
    **dict.fromkeys(("delivered", "read"), Progress.CONFIRMED),
    **dict.fromkeys(("undelivered", "failed", "canceled", "partially_delivered"), Progress.FAILED),
    # Voicemail completes a call too. A key press is reported by itself.
    **dict.fromkeys(("completed", "busy", "no-answer"), Progress.UNANSWERED),
}

REMEDIES = {
    "20003": Remedy.OPERATOR,  # bad credentials
    "20429": Remedy.BACK_OFF,  # too many requests at once
    "21211": Remedy.DEAD,  # not a number
    "21408": Remedy.OPERATOR,  # country not enabled
    "21610": Remedy.OPTED_OUT,
    "21614": Remedy.CALL,  # not a mobile, so no more SMS
    "21617": Remedy.OPERATOR,  # too long, although we split
    "21654": Remedy.OPERATOR,  # variables without a template
    "21655": Remedy.OPERATOR,  # no such template
    "21656": Remedy.OPERATOR,  # bad variables
    "30003": Remedy.CALL,  # handset unreachable
    "30004": Remedy.DEAD,  # blocked
    "30005": Remedy.DEAD,  # unknown number
    "30006": Remedy.CALL,  # landline
    "30007": Remedy.NEXT_CHANNEL,  # filtered, so the same text is not sent again
    "30008": Remedy.RETRY_ONCE,  # the carrier gave no reason
    "30036": Remedy.RETRY_ONCE,  # too long in Twilio's queue; the gate decides afresh
    "63003": Remedy.NEXT_CHANNEL,  # not on WhatsApp
    "63016": Remedy.TEMPLATE,  # outside the window
    "63018": Remedy.BACK_OFF,  # the sender's rate or daily limit
    "63024": Remedy.NEXT_CHANNEL,  # not on WhatsApp
    "63038": Remedy.OPERATOR,  # the account's daily cap
    "63040": Remedy.OPERATOR,  # template rejected
    "63041": Remedy.OPERATOR,  # template paused
    "63042": Remedy.OPERATOR,  # template disabled
    "63049": Remedy.OPERATOR,  # template classed as marketing
}


def outcome(status: str, sid: str | None = None, code: object = None) -> Outcome:
    """A status that we do not know counts as still on its way, so it is asked about again."""
    progress = _PROGRESS.get(status, Progress.ACCEPTED)
    if progress is not Progress.FAILED:
        return Outcome(progress=progress, provider_id=sid)
    remedy = REMEDIES.get(str(code), Remedy.NEXT_CHANNEL)
    return Outcome(progress=progress, provider_id=sid, code=str(code or status), remedy=remedy)
