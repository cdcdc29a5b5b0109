help: a sentence model that understands freer wording (24 MB)
source: a folder with model_quantized.onnx and tokenizer.json; without it, they are downloaded
reading: Reading the example sentences. On a Raspberry Pi, the first time may take some minutes.
done: "The sentence model is in {path}, and is used from the next start."
no_file: "There is no {name} in {path}. It comes from {url}."
wrong_file: "{path} is not the expected file, so nothing was installed. It comes from {url}."
