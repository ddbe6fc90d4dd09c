"""What the words on a bill mean: its columns, and the part that each amount plays."""

import re
from enum import Enum, auto

from agents.papers.columns import Headings


class Role(Enum):
    CHARGE = auto()
    DISCOUNT = auto()
    TAX = auto()
    ROUND_OFF = auto()
    CARRIED = auto()
    """From one page to the next."""
    SUBTOTAL = auto()
    TOTAL = auto()
    NET = auto()
    """A total whose words say that it is the last."""
    PAID = auto()
    INSURER = auto()
    REFUND = auto()
    BALANCE = auto()
    ASIDE = auto()
    """A figure that is no part of the sum."""


ADJUSTMENTS = (Role.DISCOUNT, Role.TAX, Role.ROUND_OFF)
TOTALS = (Role.SUBTOTAL, Role.TOTAL, Role.NET)
SETTLING = (Role.PAID, Role.INSURER, Role.REFUND, Role.BALANCE)

_AMT = r"(?:amount|amt|value|val)\.?"
HEADINGS = Headings(
    {
        "share": r"(?:patient|pat\.?|payer|payor|company|sponsor|insurer|insurance|tpa|corporate"
        rf"|(?:non-? ?)?(?:covered|admissible))(?: ?(?:{_AMT}|share|payable))?|balance",
        "tax": rf"(?:[csi]?gst|tax|vat|cess)(?: ?(?:%|{_AMT}|rate))?",
        "discount": rf"(?:discount|disc?\.?|concession)(?: ?(?:%|{_AMT}))?",
        "rate": r"(?:unit |sale )?(?:rate|price|tariff|m\.?r\.?p\.?)(?: ?/ ?(?:unit|day))?"
        r"|unit (?:cost|charge)|per (?:unit|day)|each",
        "gross": rf"(?:gross|taxable)(?: {_AMT})?",
        "code": r"(?:item |service |test |ser\.? )?code|hsn(?: ?/ ?sac)?|sac|batch(?: no)?|b\.? ?no"
        r"|exp(?:iry)?\.?(?: ?(?:date|dt))?|mf[rg]\.?|pack(?:ing)?|rack|sch|uom|ref\.?(?: no)?"
        r"|(?:bill|voucher|order|receipt) no|mode|dept\.?|department|category|doctor|remarks",
        "date": r"(?:service )?date|dt",
        "quantity": r"qty\.?|quantity|qnty|units?|nos\.?|(?:no\.? of )?(?:days|visits|sessions)"
        r"|hrs",
        "serial": r"s[lr]?\.? ?no\.?|s[lrn]\.?|no\.?|#",
        "label": r"(?:particulars?|descriptions?|items?|services?|tests?|products?|medicines?"
        r"|drugs?"
        r"|details|investigations?|procedures?|name|heads?|treatment|goods|narration)"
        r"(?: of (?:charges?|services?|goods))?|(?:charge|billing) (?:head|description|details)",
        "amount": rf"(?:net|line|total|bill)(?: (?:{_AMT}|total|price|cost))?|{_AMT}|charges?|fees?"
        r"|cost|debit|payable|(?:^|(?<=^\())(?:rs\.?|inr|₹)",
    }
)

_INSURER = r"(?:insur\w+|tpa|cashless|payer|payor|sponsor|corporate|company|claim|scheme|mediclaim)"
_MODE = r"(?:cash|card|credit card|debit card|upi|neft|rtgs|imps|cheque|gpay|online|paytm|phonepe)"
_FILLER = r"(?:amount|amt|value|bill|invoice|charges?|hospital|of|the|to|be|in|rs|inr|all|due|sale)"

_ROLES = (
    (
        Role.CARRIED,
        r"(?:carried|brought) (?:forward|over|fwd)|\b[bc] ?/ ?(?:f|fd|d|o)\b|page total",
    ),
    (
        Role.ASIDE,
        r"\bsav(?:ed|ings?)\b|tendered|^change\b(?! of)|^cash (?:given|back|return)|points|in words"
        r"|^(?:total|no of|tot) (?:items?|qty|quantity|units|pcs)$|^(?:items?|qty)$|sum insured"
        r"|^(?:\w+ )?(?:includ\w+|incl|of which)\b.{0,12}(?:gst|tax)\w*$|(?:gst|tax) includ|limit$"
        r"|estimated? (?:cost|amount)|^(?:total )?non ?(?:payable|medical|admissible) (?:amount"
        r"|total)",
    ),
    (
        Role.ROUND_OFF,
        r"\bround(?:ed|ing)? ?(?:off|adj\w*|up|down)|^rounding|^r ?/? ?o(?:ff)?$|coin adj",
    ),
    (Role.CHARGE, r"previous (?:balance|dues?|bill|outstanding)|arrears|old (?:balance|dues?)"),
    (
        Role.NET,
        r"\b(?:total|amount|amt|payable|net|bill)\b.* (?:after|incl\w*|with) (?:of )?(?:all )?"
        r"(?:disc|conc|gst|tax|round)|^rounded (?:total|amount)",
    ),
    (
        Role.SUBTOTAL,
        r"(?:total|amount|value).* (?:before|excl\w*) |taxable|^(?:total )?mrp(?: total| value)?$",
    ),
    (Role.REFUND, r"^(?:\w+ ){0,2}refunded|^(?:less |add )?refunds? (?:paid|made|issued|given)"),
    (
        Role.BALANCE,
        r"\bbal(?:ance)?\b(?! (?:test|train|exerc|salt|assess))|outstanding"
        r"|\bdues?\b(?! (?:date|to|on))"
        r"|refundable|refund (?:due|amount|to)|^refund$|to be refunded|^excess|^pending|^remaining"
        r"|(?:payable|to be paid|to pay) (?:by|from) (?:the )?(?:patient|you)|pay now|payable now"
        r"|patient(?: s)? (?:share|payable|to pay|portion|responsib|amount|liab)|still to pay",
    ),
    (
        Role.INSURER,
        rf"^(?!.*(?:fees?|charges?|process|discount|disc)\b).*{_INSURER}\b"
        r"|^(?:less )?(?:pre ?auth\w* )?(?:approved|authori[sz]ed|sanctioned)",
    ),
    (
        Role.DISCOUNT,
        r"discount|\bdisc?\b|concession|rebate|waive[rd]|coupon|subsidy|\d+ ?% off\b"
        r"|^(?:less )?offer",
    ),
    (
        Role.TAX,
        r"^(?:add |plus |total |output )?(?:\d[\d ]*% )?(?:[csiu]t? ?gst|gst|g s t|vat|cess"
        r"|(?:service |sales |central |state )?tax(?:es)?)\b",
    ),
    (
        Role.PAID,
        r"\badvances?\b(?! (?:life|cardiac|booking|care))|\bdeposits?\b|(?<!be )\bpaid\b"
        r"|\breceived\b|\brecd\b"
        rf"|^(?:less |total )?(?:part )?(?:payments?|receipts?)\b|^(?:by |mode )?{_MODE}"
        rf"(?: {_MODE})?(?: payment| amount)?(?: [\dx ]+)?$",
    ),
    (
        Role.SUBTOTAL,
        r"\bsub ?tot(?:al)?|^(?:total )?gross\b(?! (?:exam|spec))|^total (?:for|of) (?!bill|all)",
    ),
    (
        Role.NET,
        rf"^(?:{_FILLER} |total )*(?:grand|nett?|final|payable|pay|paid|please pay|g total)"
        rf"(?: (?:{_FILLER}|total|payable|pay|receivable))*$"
        r"|^(?:total )?(?:bill|invoice) (?:total|amount|amt|value)$|^total (?:bill|invoice)$"
        r"|grand total",
    ),
    (
        Role.TOTAL,
        rf"^(?:{_FILLER} )*tot(?:al)?(?: (?:{_FILLER}|billed|cost|fees?|so far|date|till|as on"
        r"|[\d ]+))*$|^amount$",
    ),
    (
        Role.SUBTOTAL,
        r"(?<!bilirubin )(?<!cholesterol )(?<!protein )(?<!psa )(?<!ige )(?<!calcium )(?<!t3 )"
        r"(?<!t4 )\btotal$",
    ),
)
_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _ROLES]

RETURNED = re.compile(r"^less\b|\breturn(?:s|ed)?\b|credit note|reversal|cancel", re.IGNORECASE)
PAYMENTS = re.compile(
    r"^(?:advances?|deposits?|payments?|receipts?)(?: ?[/&] ?\w+)?"
    r"(?: (?:details?|history|summary|received|made|paid))?:?$",
    re.IGNORECASE,
)
SECTION = re.compile(
    r"(?:\w{1,3}[.)] ?)?(?:(?:room|bed|ward|icu|nursing|pharmacy|medicines?|drugs|consumables?"
    r"|lab\w*"
    r"|investigations?|radiology|imaging|diagnostics?|procedures?|surgery|surgical|theatre|ot"
    r"|doctors?'?s?"
    r"|professional|consultations?|misc\w*|others?|services?|charges?|fees?|rent|implants?"
    r"|equipment"
    r"|accommodation|admin\w*|and|&|hospital|medical|materials|blood bank|diet\w*)[ :/,.]*)+",
    re.IGNORECASE,
)
FIELD = re.compile(
    r"\b(?:no|number|id|date|dt|age|sex|ph|phone|tel|mob|mobile|uhid|mrn|pin|gstin|dl|page|time"
    r"|ifsc"
    r"|a/c|code|token|counter|reg|hsn|batch|exp|helpline)\b[ .:#/-]*$"
    r"|^(?:bed|room|ward|ip|op)[ :]*$",
    re.IGNORECASE,
)


def role_of(label: str) -> Role:
    """A word in brackets seldom changes what an amount is: "Room rent (incl. GST)"."""
    bare = re.sub(r"\([^)]*\)?", " ", label).strip() or label
    words = " ".join(re.findall(r"[a-z]+\d?(?!\d)|[a-z]+|\d+|[%/]", bare.lower()))
    words = re.sub(r"^(?:[a-h]|\d\d?) (?=[a-z]{3})| (?:rs|inr)$", "", words)
    return next((role for role, pattern in _PATTERNS if pattern.search(words)), Role.CHARGE)
