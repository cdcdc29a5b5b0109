names: [guess who]
