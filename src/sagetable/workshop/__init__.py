"""Studies that are asked for in the page, and run by the server. Start with `workshop.py`.

`questions.py` turns a request into a study file, `folders.py` keeps it, and `runner.py` has it
played by `playing.py` in processes of low priority. That file, `charts.py` and `people.py` need
NumPy, and only those processes import them. Variants are in `service/variants.py`.
"""
