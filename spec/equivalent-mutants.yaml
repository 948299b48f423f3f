version: 1
equivalent: []
