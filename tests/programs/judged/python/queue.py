raise SystemExit("The probe imported the queue.py of the student.")
