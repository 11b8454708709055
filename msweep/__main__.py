from msweep.start import run

run()
