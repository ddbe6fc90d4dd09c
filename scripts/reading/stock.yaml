# What invented papers are filled with. A charge is a label and a typical rate in rupees.
patients: [Lakshmi Raman, K. Subramanian, Savitri Devi, Mohan Lal Gupta, Fathima Beevi, R. Meenakshi]
doctors: [Dr. A. Nirmala, Dr. Vikram Sethi, Dr. P. Ganesan, Dr. Rukhsana Ali]
places: [Thamirabarani, Sanjeevani, Nilgiri Oak, Gomti View, Sri Kumaran, Lotus Pond]
charges:
  Room charges:
    {Room rent - twin sharing: 3500, ICU bed charges: 9500, Deluxe room (AC): 7200, Nursing care: 900,
     RMO charges: 600}
  Professional fees:
    {Consultant visit - Dr. P. Ganesan: 1200, Surgeon fee: 35000, Anaesthetist fee: 9000,
     Cross consultation with nephrologist and follow-up review: 1500, Dietician: 450}
  Procedures:
    {Total knee replacement (left): 145000, OT charges: 18000, Oxygen per hour: 150,
     Central line insertion under ultrasound guidance: 4200, Nebulisation: 180, Haemodialysis: 2800}
  Laboratory:
    {Complete blood count: 380, Total protein: 160, HbA1c: 560, Vitamin B12: 950, Troponin I: 1400,
     "Electrolytes (Na, K, Cl)": 520, Urine culture and sensitivity: 750, Bilirubin total: 140,
     "Thyroid profile (T3, T4, TSH)": 600, PT / INR: 330}
  Radiology:
    {X-ray chest PA view: 450, CT brain plain: 3200, 2D Echo with Doppler: 2200, ECG 12 lead: 250,
     MRI lumbar spine with whole spine screening: 8500}
  Pharmacy:
    {Tab Ecosprin 75: 0.42, Inj Monocef 1g: 62.5, Pan 40 Tab: 10.35, Telma 40mg Tab: 7.43,
     Glycomet GP 2 Tab: 12.8, NS 500 ml: 34.7, Lantus Solostar pen: 769.9, Shelcal 500: 8.74,
     Duolin respules 2.5ml: 23.6, Crocin Advance 500mg: 1.34, Adult diaper (L): 55, Syringe 5 ml: 11}
  Miscellaneous:
    {Registration fee: 300, Medical records: 250, Attender food: 320, Ambulance: 1800,
     Insurance processing fee: 750, Bio-medical waste: 200}
medicines:
  - [Tab., Warfarin, 3 mg]
  - [Tab., Telmisartan, 40 mg]
  - [Cap., Omeprazole, 20 mg]
  - [Tab., Metformin SR, 500 mg]
  - [Tab., Thyroxine, 50 mcg]
  - [Syp., Lactulose, 15 ml]
  - [Tab., Amlodipine, 2.5 mg]
  - [Cap., Tamsulosin, 0.4 mg]
  - [Tab., Furosemide, 20 mg]
tests:
  - [Haemoglobin, g/dL, 12.0, 15.0]
  - [Total WBC count, cells/cumm, 4000, 11000]
  - [Serum creatinine, mg/dL, 0.6, 1.1]
  - [Potassium, mmol/L, 3.5, 5.1]
  - [Sodium, mEq/L, 135, 145]
  - [Fasting glucose, mg/dL, 70, 100]
  - [HbA1c, "%", 4.0, 5.6]
  - [SGPT (ALT), U/L, 7, 35]
  - [Vitamin B12, pg/mL, 211, 911]
  - [MCV, fL, 83, 101]
