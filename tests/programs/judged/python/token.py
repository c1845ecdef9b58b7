raise SystemExit("The probe imported the token.py of the student.")
