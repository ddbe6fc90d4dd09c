"""A receipt in a few plain words."""

from collections.abc import Mapping

from ledger.receipts import Body


def narrate(body: Body, names: Mapping[str | None, str]) -> str:
    def name(id: str | None) -> str:
        return names.get(id, "someone")

    def plain(word: str) -> str:
        return word.replace("_", " ")

    match body:
        case {"kind": "message_received", "sender": {"address": address}}:
            return f"{name(address)} wrote"
        case {"kind": "emergency_opened", "reasons": reasons}:
            return f"Emergency opened: {plain(', '.join(reasons))}"
        case {"kind": "effect_allowed", "message": message, "channel": channel, "rule": rule}:
            what, whom = plain(message["entry"]), name(message.get("to"))
            return f"Allowed by {rule}: {what} to {whom} ({channel})"
        case {"kind": "effect_refused", "what": entry, "rule": rule}:
            return f"Refused by {rule}: {plain(entry)} to {name(body.get('to'))}"
        case {"kind": "effect_reported", "progress": progress}:
            return f"Twilio reported: {progress}"
        case {"kind": "answered" | "answered_late", "person": person, "option": option}:
            return f"{name(person)} answered: {plain(option)}"
        case {"kind": "task_opened", "topic": topic, "owner": owner}:
            return f"Task for {name(owner)}: {plain(topic)}"
        case {"kind": "emergency_ended", "outcome": outcome}:
            return f"Emergency ended: {plain(outcome)}"
    return plain(body["kind"]).capitalize()
