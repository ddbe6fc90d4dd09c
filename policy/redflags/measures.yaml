# Readings in numbers. A band holds from its first number up to, and not including, its second.
# Each measure's names are in words/body.yaml, and rules.yaml gives each sign its level.
measures:
  sugar:
    unit: mg/dL, or mmol/L where the number can be nothing else
    bands:
      - {sign: sugar_very_low, from: 1.1, below: 3}
      - {sign: sugar_very_low, from: 15, below: 54}
      - {sign: sugar_low, from: 54, below: 70}
      - {sign: sugar_high, from: 300, below: 1500}
  meter:
    unit: none is given
    bands:
      - {sign: low_on_a_meter, from: 15, below: 54}
      - {sign: high_on_a_meter, from: 350, below: 650}
  oxygen:
    unit: per cent
    bands:
      - {sign: oxygen_very_low, from: 25, below: 90}
      - {sign: oxygen_low, from: 90, below: 94}
  pulse:
    unit: beats a minute
    bands:
      - {sign: pulse_extreme, from: 0, below: 1}
      - {sign: pulse_extreme, from: 15, below: 40}
      - {sign: pulse_slow, from: 40, below: 48}
      - {sign: pulse_fast, from: 115, below: 151}
      - {sign: pulse_extreme, from: 151, below: 300}
  bp:
    unit: mmHg
    bands:
      - {sign: bp_very_low, from: 40, below: 90}
      - {sign: bp_low, from: 90, below: 96}
      - {sign: bp_very_high, from: 180, below: 320}
      - {sign: bp_very_high, from: 120, below: 200, second: number}
  temperature:
    unit: °C or °F
    bands:
      - {sign: low_temperature, from: 30, below: 35.5}
      - {sign: low_temperature, from: 88, below: 95.5}
      - {sign: fever, from: 38, below: 44}
      - {sign: high_fever, from: 38.5, below: 44}
      - {sign: extreme_fever, from: 40.5, below: 44}
      - {sign: fever, from: 100.4, below: 111}
      - {sign: high_fever, from: 101, below: 111}
      - {sign: extreme_fever, from: 105, below: 111}
  breath_rate:
    unit: breaths a minute
    bands:
      - {sign: breathless, from: 3, below: 9}
      - {sign: fast_breathing, from: 22, below: 28}
      - {sign: breathless, from: 28, below: 80}
  potassium:
    unit: mmol/L
    bands:
      - {sign: lab_critical, from: 1, below: 2.6}
      - {sign: lab_abnormal, from: 5.6, below: 6.5}
      - {sign: lab_critical, from: 6.5, below: 10}
  sodium:
    unit: mmol/L
    bands:
      - {sign: lab_critical, from: 95, below: 120}
      - {sign: lab_abnormal, from: 120, below: 130}
  inr:
    unit: ratio
    bands:
      - {sign: lab_abnormal, from: 4.5, below: 15}
  haemoglobin:
    unit: g/dL
    bands:
      - {sign: lab_abnormal, from: 2, below: 7}
  coma_score:
    unit: points
    bands:
      - {sign: unconscious, from: 3, below: 14}
