# For each analyte:
#   names     as labs print it, once words such as "serum" are dropped
#   units     what one of each is worth in the first. A value in any other unit is not converted
#   change    the share by which it must move from her baseline to count as new
#   critical  [at or below, at or above], in the first unit
#
# The limits are of the kind that hospital laboratories telephone through. Labs differ, and no
# clinician has reviewed this table. A lab's own mark of "critical" always counts.

Haemoglobin: {names: [hemoglobin, hb, hgb], units: {g/dl: 1, g%: 1, g/l: 0.1}, change: 0.08, critical: [7, 20]}
White cells:
  names: [white cell count, white blood cell count, white blood cells, wbc, wbc count, total wbc count, tlc, total leucocyte count, total leukocyte count, total count]
  units: &counts {/ul: 1, 103/ul: 1000, 109/l: 1000, thou/ul: 1000, k/ul: 1000, lakh/ul: 100000}
  change: 0.3
  critical: [2000, 30000]
Platelets: {names: [platelet, platelet count, plt], units: *counts, change: 0.25, critical: [30000, 1000000]}
INR: {names: [pt inr, international normalised ratio, international normalized ratio], units: {"": 1, ratio: 1}, change: 0.2, critical: [null, 5]}
Sodium: {names: [na], units: &ions {mmol/l: 1, meq/l: 1}, change: 0.03, critical: [120, 160]}
Potassium: {names: [k], units: *ions, change: 0.1, critical: [2.8, 6.0]}
Chloride: {names: [cl], units: *ions, change: 0.04, critical: [80, 120]}
Bicarbonate: {names: [hco3], units: *ions, change: 0.15, critical: [10, 40]}
Calcium: {names: [ca, total calcium, calcium total], units: {mg/dl: 1, mmol/l: 4.008}, change: 0.07, critical: [6.5, 13]}
Magnesium: {names: [], units: {mg/dl: 1, mmol/l: 2.43}, change: 0.15, critical: [1, 4.7]}
Fasting glucose:
  names: [glucose fasting, fasting sugar, sugar fasting, fbs, fbg, fpg]
  units: &sugar {mg/dl: 1, mg%: 1, mmol/l: 18.016}
  change: 0.2
  critical: [50, 450]
Glucose after food:
  names: [ppbs, ppbg, glucose pp, sugar pp, post prandial glucose, postprandial glucose, post prandial sugar, glucose post prandial, sugar post prandial, glucose postprandial]
  units: *sugar
  change: 0.3
  critical: [50, 450]
Glucose: {names: [sugar, rbs, random glucose, random sugar, glucose random, sugar random], units: *sugar, change: 0.3, critical: [50, 450]}
HbA1c: {names: [glycated haemoglobin, glycated hemoglobin, glycosylated haemoglobin, glycosylated hemoglobin], units: {"%": 1}, change: 0.07}
Creatinine: {names: [creat], units: {mg/dl: 1, mg%: 1, umol/l: 0.01131}, change: 0.2, critical: [null, 7.4]}
Urea: {names: [], units: {mg/dl: 1, mmol/l: 6.006}, change: 0.35, critical: [null, 214]}
eGFR: {names: [estimated gfr], change: 0.2}
Uric acid: {names: [], change: 0.2}
Total cholesterol: {names: [cholesterol, cholesterol total], units: &lipids {mg/dl: 1, mmol/l: 38.67}, change: 0.15}
LDL cholesterol: {names: [ldl, ldl c, cholesterol ldl], units: *lipids, change: 0.2}
HDL cholesterol: {names: [hdl, hdl c, cholesterol hdl], units: *lipids, change: 0.2}
Triglycerides: {names: [triglyceride, tg], units: {mg/dl: 1, mmol/l: 88.57}, change: 0.4}
TSH: {names: [thyroid stimulating hormone], units: {miu/l: 1, uiu/ml: 1}, change: 0.4}
Total bilirubin: {names: [bilirubin, bilirubin total], units: {mg/dl: 1, umol/l: 0.05847}, change: 0.4, critical: [null, 15]}
ALT: {names: [sgpt, alanine aminotransferase], units: &enzymes {u/l: 1, iu/l: 1}, change: 0.4, critical: [null, 1000]}
AST: {names: [sgot, aspartate aminotransferase], units: *enzymes, change: 0.35, critical: [null, 1000]}
Albumin: {names: [], units: {g/dl: 1, g/l: 0.1}, change: 0.1}
Digoxin: {names: [], units: {ng/ml: 1}, change: 0.25, critical: [null, 2.5]}
# Its limit depends on the assay, so anything above the lab's own range counts.
Troponin: {names: [troponin i, troponin t, trop i, trop t, hs troponin i, hs troponin t], change: 0.2, critical_if_raised: true}
