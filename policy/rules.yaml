# What Kinward may do. A rule applies when all of its `when` hold and none of its `unless` does.
# DENY beats REQUIRE_HUMAN, which beats ALLOW. If no rule applies, the answer is DENY.
# The conditions are defined in conditions.py.
#
# `about: wording` marks a refusal of the words and not of the person. An entry that has a
# minimal form is then sent in that form, so the gate cannot silence an emergency.

- id: only-catalogue-messages
  effect: message
  unless: [fits_its_entry]
  then: DENY
  about: wording

- id: only-to-their-own-handset
  effect: message
  unless: [has_address]
  then: DENY

- id: stop-means-stop
  effect: message
  when: [handset_stopped]
  unless: [answers_their_own_request]
  then: DENY

- id: emergencies-only
  effect: message
  when: [handset_takes_emergencies_only]
  unless: [is_urgent, answers_their_own_request]
  then: DENY

- id: no-clinical-text
  effect: message
  when: [has_clinical_text]
  then: DENY
  about: wording

- id: reason-needs-her-leave
  effect: message
  when: [gives_reason]
  unless: [may_hear_reason]
  then: DENY
  about: wording

- id: links-go-to-their-holder
  effect: message
  unless: [links_are_theirs]
  then: DENY
  about: wording

- id: answer-whoever-asks
  effect: message
  when: [answers_their_own_request]
  then: ALLOW

- id: send-what-they-agreed-to
  effect: message
  when: [recipient_consents]
  then: ALLOW

- id: staff-are-on-duty
  effect: message
  when: [is_staff_work]
  then: ALLOW
