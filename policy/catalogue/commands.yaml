# The menus of care/casework/commands.py. Their numbers follow its lists.
entries:
  choose_action:
    purpose: replies
    courtesy: true
    en: |
      What would you like Kinward to do?
      > Reply with a number: 1. email a paper; 2. copy a paper to the family's folder; 3. add an email address; 4. tell a relative something; 5. let a relative read the record; 6. stop a relative reading it; 7. suspend someone; 8. reinstate someone; 9. remove an address
    ta: |
      Kinward என்ன செய்ய வேண்டும்?
      > எண்ணை அனுப்புங்கள்: 1. ஆவணத்தை மின்னஞ்சலில் அனுப்ப; 2. ஆவணத்தைக் குடும்பக் கோப்புறையில் சேமிக்க; 3. மின்னஞ்சல் முகவரி சேர்க்க; 4. உறவினருக்குத் தகவல் சொல்ல; 5. உறவினர் பதிவைப் படிக்க அனுமதிக்க; 6. அந்த அனுமதியை நீக்க; 7. ஒருவரை இடைநீக்கம் செய்ய; 8. ஒருவரை மீண்டும் சேர்க்க; 9. முகவரியை நீக்க
    hi: |
      Kinward से क्या करवाना है?
      > नंबर लिखकर भेजें: 1. काग़ज़ ईमेल करना; 2. काग़ज़ परिवार के फ़ोल्डर में रखना; 3. ईमेल पता जोड़ना; 4. किसी रिश्तेदार को कुछ बताना; 5. रिश्तेदार को रिकॉर्ड पढ़ने देना; 6. वह अनुमति हटाना; 7. किसी को निलंबित करना; 8. किसी को बहाल करना; 9. कोई पता हटाना

  choose_party:
    purpose: replies
    courtesy: true
    en: |
      Whose address is it?
      > Reply with a number: 1. the insurer's; 2. a lab's; 3. a doctor's
    ta: |
      இது யாருடைய முகவரி?
      > எண்ணை அனுப்புங்கள்: 1. காப்பீட்டு நிறுவனம்; 2. பரிசோதனை மையம்; 3. மருத்துவர்
    hi: |
      यह किसका पता है?
      > नंबर लिखकर भेजें: 1. बीमा कंपनी; 2. जाँच लैब; 3. डॉक्टर

  choose_document:
    purpose: replies
    courtesy: true
    slots: {choices: paper_list}
    en: |
      Which paper? Kinward has these: {choices}.
      > Reply with its number.
    ta: |
      எந்த ஆவணம்? Kinward-இடம் உள்ளவை: {choices}.
      > அதன் எண்ணை அனுப்புங்கள்.
    hi: |
      कौन-सा काग़ज़? Kinward के पास ये हैं: {choices}।
      > उसका नंबर लिखकर भेजें।

  choose_destination:
    purpose: replies
    courtesy: true
    slots: {choices: destination_list}
    en: |
      Which address? These addresses are confirmed: {choices}.
      > Reply with its number.
    ta: |
      எந்த முகவரி? உறுதிசெய்த முகவரிகள்: {choices}.
      > அதன் எண்ணை அனுப்புங்கள்.
    hi: |
      कौन-सा पता? ये पते पक्के हैं: {choices}।
      > उसका नंबर लिखकर भेजें।

  choose_person:
    purpose: replies
    courtesy: true
    slots: {choices: name_list}
    en: |
      Who? It can be one of these: {choices}.
      > Reply with their number.
    ta: |
      யார்? இவர்களில் ஒருவர்: {choices}.
      > அவரது எண்ணை அனுப்புங்கள்.
    hi: |
      कौन? इनमें से कोई एक: {choices}।
      > उनका नंबर लिखकर भेजें।

  choose_address:
    purpose: replies
    courtesy: true
    en: What is the email address? Send just the address.
    ta: மின்னஞ்சல் முகவரி என்ன? முகவரியை மட்டும் அனுப்புங்கள்.
    hi: ईमेल पता क्या है? सिर्फ़ पता भेजें।

  choose_words:
    purpose: replies
    courtesy: true
    en: What shall Kinward tell them? Keep it short, and leave out anything medical.
    ta: அவரிடம் Kinward என்ன சொல்ல வேண்டும்? சுருக்கமாக, மருத்துவ விவரம் இல்லாமல் எழுதுங்கள்.
    hi: Kinward उनसे क्या कहे? छोटा लिखें, और इलाज की कोई बात न लिखें।

  not_an_address:
    purpose: replies
    courtesy: true
    en: That is not an email address, so nothing was added. To try again, send ADD AN ADDRESS.
    ta: அது மின்னஞ்சல் முகவரி இல்லை; எதுவும் சேர்க்கப்படவில்லை. மீண்டும் முயல "முகவரி சேர்" என்று அனுப்புங்கள்.
    hi: यह ईमेल पता नहीं है, इसलिए कुछ नहीं जोड़ा गया। दोबारा कोशिश के लिए "पता जोड़ो" भेजें।

  no_document:
    purpose: replies
    courtesy: true
    en: Kinward has no papers yet. Send a photo or PDF of it first.
    ta: Kinward-இடம் இன்னும் ஆவணம் எதுவும் இல்லை. முதலில் அதன் புகைப்படத்தையோ PDF-ஐயோ அனுப்புங்கள்.
    hi: Kinward के पास अभी कोई काग़ज़ नहीं है। पहले उसकी फ़ोटो या PDF भेजें।

  no_destination:
    purpose: replies
    courtesy: true
    en: No address has been confirmed yet. To add one, send ADD AN ADDRESS.
    ta: இன்னும் எந்த முகவரியும் உறுதிசெய்யப்படவில்லை. சேர்க்க "முகவரி சேர்" என்று அனுப்புங்கள்.
    hi: अभी कोई पता पक्का नहीं हुआ है। जोड़ने के लिए "पता जोड़ो" भेजें।

  no_person:
    purpose: replies
    courtesy: true
    en: There is nobody in this household for whom that can be done.
    ta: இந்தக் குடும்பத்தில் அதைச் செய்யக்கூடியவர் யாரும் இல்லை.
    hi: इस परिवार में ऐसा कोई नहीं है जिसके लिए यह किया जा सके।
