# How bills word things. Each phrase is a regular expression, and <name> stands for a term.
terms:
  amount: [amount, 'amt\.?', value, 'val\.?']
  insurer:
    - 'insur\w+|tpa|cashless|pay[eo]r|sponsor|corporate|company|claim|scheme|mediclaim'
  mode:
    - 'cash|(?:credit |debit )?card|upi|neft|rtgs|imps|cheque|g ?pay|online|paytm'
    - 'phonepe'
  filler:
    - 'amount|amt|value|bill|invoice|charges?|hospital|of|the|to|be|in|rs|inr'
    - 'all|sale|order|item|total|patient|less|add|your|this|for|stay'
  tax:
    - '[csi] ?gst'
    - utgst
    - gst
    - g s t
    - vat
    - cess
    - '(?:service |sales |central |state )?tax(?:es)?'
  of_payment: [<filler>, <mode>, net, already, previous, earlier, part, ip, initial, admission]

# A table's headings. Earlier columns are tried first.
columns:
  share:
    - '(?:patient|pat\.?|<insurer>|(?:non-? ?)?(?:covered|admissible))(?: ?(?:<amount>|share|payable))?'
    - balance
    - credit
  payment:
    - '(?:receipt|rcpt|deposit|advance|txn|transaction)\.? ?(?:no|id|date)\.?'
    - '(?:pay(?:ment)? )?mode'
  tax: ['<tax>(?: ?(?:%|<amount>|rate))?']
  discount: ['(?:discount|disc?\.?|concession)(?: ?(?:%|<amount>))?']
  rate:
    - '(?:unit |sale )?(?:rate|price|tariff|m\.?r\.?p\.?)(?: ?/ ?(?:unit|day))?'
    - unit (?:cost|charge)
    - per (?:unit|day)
    - each
  gross: ['(?:gross|taxable)(?: <amount>)?']
  code:
    - (?:item |service |test |ser\.? )?code
    - 'hsn(?: ?/ ?sac)?|sac|batch(?: no)?|b\.? ?no|exp(?:iry)?\.?(?: ?(?:date|dt))?'
    - 'mf[rg]\.?|pack(?:ing)?|rack|sch|uom|ref\.?(?: no)?|(?:bill|voucher|order) no'
    - dept\.?|department|category|doctor|remarks|sample
  date: ['(?:service )?date', dt, from, to]
  quantity:
    - 'qty\.?'
    - quantity
    - qnty
    - 'units?'
    - 'nos\.?'
    - '(?:no\.? of )?(?:days|visits|sessions)'
    - hrs
  serial: ['s[lri]?\.? ?no\.?', 's[lrn]\.?', 'no\.?', '#']
  label:
    - '(?:particulars?|descriptions?|details|name|narration)(?: of (?:charges?|services?|goods))?'
    - items?|services?|tests?|products?|medicines?|drugs?|investigations?|procedures?|treatment
    - (?:charge |billing |account )?heads?|(?:charge|billing) (?:description|details)
  amount:
    - '(?:net|line|total|bill)(?: (?:<amount>|total|price|cost))?'
    - <amount>|charges?|fees?|cost|debit|payable
    - (?:^|(?<=^\())(?:rs\.?|inr|₹)
  paise: ['(?:^|(?<=rs\. )|(?<=rs ))(?:ps?\.?|paise)$']

# The part that an amount plays, by its label in small letters without punctuation. First match wins.
roles:
  - carried: ['(?:carried|brought) (?:forward|over|fwd)', '\b[bc] ?/ ?(?:f|fd|d|o)\b', page total]
  - net:
      - \b(?:total|amount|amt|payable|net|bill)\b.* (?:after|incl\w*|with) (?:of )?(?:all )?(?:disc|conc|<tax>|round)
      - ^rounded (?:total|amount)
  - aside:
      - '\bsav(?:ed|ings?)\b|tendered|^tender\b|^change(?: due| returned)?$|^cash (?:given|back|return)'
      - ^(?:balance|amount) returned|\bpoints\b|in words|sum insured|\blimit$|estimated? (?:cost|amount)
      - ^(?:total|no of|tot) (?:items?|qty|quantity|units|pcs)$|^(?:items?|qty)$
      - '^(?:\w+ )?(?:includ\w+|incl|of which)\b.{0,12}(?:<tax>)\w*(?: [\d %]+)?(?: of)?$|<tax> includ'
      - ^(?:total )?non ?(?:payable|medical|admissible) (?:amount|total)|^(?:patient )?co ?pay
  - round_off:
      - '\bround(?:ed|ing)? ?(?:of|adj|up|down)'
      - '^round(?:ing)?$'
      - '^r(?:nd)? ?/? ?o(?:ff)?$'
      - coin adj
  - charge: ['previous (?:balance|dues?|bill|outstanding)', arrears, 'old (?:balance|dues?)']
  - subtotal:
      - (?:total|amount|value).* (?:before|excl\w*) (?:disc|conc|round|<tax>)
      - '^(?:total |net )?taxable|^(?:total )?mrp(?: total| value)?$'
  - refund:
      - '^(?:amount |total |less )?refunded'
      - '^(?:less |add )?refunds? (?:paid|made|issued|given)'
  - balance:
      - ^(?:<filler> |net |closing |current |remaining |final )*(?:bal|balance|dues?|outstanding)\b(?! (?:date|test|train|exerc|assess))
      - 'refundable|refund (?:due|amount|to)|^refund$|to be refunded|^excess(?: amount| paid)?$'
      - '^(?:amount )?(?:pending|remaining|unpaid)(?: amount)?$|pay now|(?:payable|due) now|(?:still|left) to pay'
      - (?:payable|to be paid|to pay|receivable|to be collected) (?:by|from) (?:the )?(?:patient|you)
      - 'patient(?: s)? (?:share|payable|to pay|portion|responsib|amount|liab)'
  - insurer:
      - ^(?!.*(?:fees?|charges?|process|discount|disc|form|desk)\b).*\b<insurer>\b
      - ^less .*\b(?:cghs|echs|esic?|pm ?jay|ayushman|cmchis|share|covered|borne|pre ?auth\w*)\b
      - ^(?:less )?(?:pre ?auth\w* )?(?:approved|authori[sz]ed|sanctioned)
  - discount:
      - discount|concession|rebate|waive[rd]|(?:special|price|fee) reduction|coupon|promo\b|subsidy|\d ?% off\b|^(?:less )?offer
      - '\b(?:disc?|conc|dscnt)(?: (?:amt|amount|allowed|given|[\d %]+))*$'
      - '^(?:less )?(?:charity|writ(?:e|ten) ?off|(?:sr|senior) citizens?|(?:member(?:ship)?|loyalty|staff) benefit)(?: (?:amt|amount|[\d %]+))*$'
      - '^less [\d ]+%$|(?:package|tariff|rate) adj'
  - tax: ['^(?:add |plus |total |output |room (?:rent )?)?(?:\d[\d ]*% )?<tax>\b']
  - paid:
      - ^(?:<of_payment> )*(?:paid|received|recd|collected)\b(?<!be paid)
      - ^(?:<of_payment> )*(?:advances?|adv|deposits?|payments?|receipts?)\b(?! (?:life|cardiac|care))
      - ^(?:<of_payment> )*(?:pre ?paid|on account|wallet|tds|settled|collections?(?! (?:charge|fee|bag)))\b|^(?:less )?(?:amount|amt) adjusted
      - ^(?:less )?(?:first|second|third|\d (?:st|nd|rd|th)) (?:advance|deposit|payment|instal)
      - '^(?:by |mode )?<mode>(?: (?:/ )?<mode>)?(?: payment| amount)?(?: [\dx ]+)?$'
  - subtotal:
      - \bsub ?tot(?:al)?|^(?:total )?gross\b(?! (?:exam|spec))|^total (?:for|of) (?!bill|all)
  - net:
      - '^(?:<filler> )*(?:grand|nett?|final|payable|pay|paid|please pay|you pay|g total)(?: (?:<filler>|payable|pay|paid|receivable))*$'
      - ^(?:total )?(?:bill|invoice) (?:total|amount|amt|value)$|^total (?:bill|invoice)$|grand total
  - total:
      - '^(?:<filler> )*tot(?:al)?(?: (?:<filler>|billed|comes|is|heads|cost|fees?|so far|date|till|up|as on|[\d/ ]+))*$'
      - ^(?:amount|amount billed|billed amount|charges (?:so far|to date|till date))$
  - charge: ['(?:bilirubin|cholesterol|proteins?|psa|ige|calcium|t3|t4|vitamin d|hcg|count) total$']
  - subtotal: ['\btotal$']

# Words that a section's heading is made of.
sections:
  - room|bed|ward|icu|nursing|accommodation|rent|pharmacy|medicines?|drugs|consumables?|materials
  - lab\w*|investigations?|radiology|imaging|diagnostics?|blood bank|procedures?|surgery|surgical
  - theatre|ot|doctors?'?s?|professional|consultations?|implants?|equipment|diet\w*|admin\w*
  - misc\w*|others?|services?|charges?|fees?|hospital|medical|and|&

# A bare number after one of these is not money.
fields:
  - no|number|id|date|dt|age|sex|ph|phone|tel|mob|mobile|helpline|g ?pay|uhid|mrn|pin|gstin|dl|page
  - time|ifsc|a/c|code|token|counter|reg|hsn|batch|exp
  - ^(?:bed|room|ward|ip|op|bill|invoice|receipt)
