names: ["(eye|i) found it"]
