households: ../no-staff.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: தினமும் விசாரிப்பு, expect: {to: Lakshmi, has: நலம் விசாரிக்கும்}}
  - {wait: 1h1m, expect: {to: Lakshmi, kind: whatsapp, has: வணக்கம்}}
  - {from: Lakshmi, text: "நலம், மருந்து ஆச்சு", expect: [{has: குறித்துக்கொண்டது}, {count: 1}]}
  - {from: Lakshmi, text: வெள்ளி வரை வெளியூர், expect: {to: Lakshmi, has: 05/03}}
  - {from: Lakshmi, text: ரிமைண்டர், expect: [{has: தொடங்கின}, {count: 1}]}
  - {from: Lakshmi, text: பெயர்களைச் சொல், expect: [{has: அழைப்பாக}, {count: 1}]}
  - {from: Lakshmi, text: ரிமைண்டர் வேண்டாம், expect: [{has: நிறுத்திவிட்டது}, {count: 1}]}
  - {from: Lakshmi, text: விசாரிப்பு வேண்டாம், expect: {to: Lakshmi, has: நிறுத்திவிட்டது}}
  - {from: Lakshmi, text: हिंदी में}
  - {from: Lakshmi, text: रोज़ हालचाल, expect: {to: Lakshmi, has: हालचाल पूछेगा}}
  - {from: Lakshmi, text: सोमवार तक बाहर, expect: {to: Lakshmi, has: 08/03}}
  - {from: Lakshmi, text: नाम मत बोलो, expect: {count: 1}, never: {kind: task}}
  - {from: Lakshmi, text: रिमाइंडर बंद, expect: [{has: बंद कर दिया}, {count: 1}]}
  - {from: Lakshmi, text: क्या मैं दो गोली ले सकती हूँ, expect: {to: Lakshmi, has: [इलाज के सवालों, Arun]}}
  - {from: Lakshmi, text: हालचाल बंद, expect: {to: Lakshmi, has: बंद कर दिया}}
