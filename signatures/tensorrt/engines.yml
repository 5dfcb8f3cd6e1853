# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: tensorrt/no-implementation
    kind: library
    title: TensorRT has no implementation for a node
    explanation: The TensorRT builder found no kernel for a node within the allowed precisions and workspace.
    vendor: nvidia
    patterns:
      - 'Could not find any implementation for node'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - '[E] Error[10]: [optimizer.cpp::computeCosts::3869] Error Code 10: Internal Error (Could not find any implementation for node /head/Conv.)'
      no_match:
        - '[TRT] [V] Fastest tactic for node /head/Conv: 0x12'

  - id: tensorrt/incompatible-engine
    kind: library
    title: Engine built for another TensorRT or GPU
    explanation: The engine file is damaged, or was built by another TensorRT version or for another GPU.
    advice: Build the engine again with the TensorRT version and the GPU that will run it.
    vendor: nvidia
    patterns:
      - 'Version tag does not match'
      - 'Magic tag does not match'
      - 'Serialization assertion .{0,60}(?:[Mm]agicTag|VersionRead)'
      - 'engine plan file is (?:not compatible with this version|generated on an incompatible device)'
    generic: true
    ask: [runtime, gpu]
    examples:
      match:
        - '[TRT] [E] 1: Error Code 1: Serialization (Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match.)'
        - 'Error Code 1: Serialization (Serialization assertion plan->header.magicTag == rt::kPLAN_MAGIC_TAG failed.)'
        - 'Error Code 6: API Usage Error (The engine plan file is not compatible with this version of TensorRT, please rebuild.)'
      no_match:
        - '[TRT] [W] Using an engine plan file across different models of devices is not recommended'

  - id: tensorrt/plugin-not-found
    kind: library
    title: TensorRT does not know an operator
    explanation: The model uses an operator for which TensorRT has neither an importer nor a registered plugin.
    vendor: nvidia
    patterns:
      - 'getPluginCreator could not find plugin:? (?<operation>\w{1,100})'
      - 'Plugin not found, are the plugin name, version, and namespace correct'
      - 'Cannot deserialize plugin since corresponding IPluginCreator not found'
    ask: [runtime, reproducer]
    examples:
      match:
        - '[TRT] [E] 3: getPluginCreator could not find plugin: GridSampler version: 1'
        - '[8] Assertion failed: creator && "Plugin not found, are the plugin name, version, and namespace correct?"'
        - 'Serialization assertion creator failed.Cannot deserialize plugin since corresponding IPluginCreator not found in Plugin Registry'
      no_match:
        - '[TRT] [V] Registered plugin creator - ::GridAnchor_TRT version 1'

  - id: tensorrt/assertion
    kind: library
    title: TensorRT internal assertion
    explanation: One of TensorRT's internal checks failed.
    vendor: nvidia
    patterns:
      - 'Error Code \d{1,2}: Internal Error \(Assertion (?<assertion>.{1,200}?) failed'
    unless:
      - 'Assertion engine != nullptr'
      - 'Assertion enginePtr != nullptr'
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - '[TRT] [E] 2: [builder.cpp::plan::88] Error Code 2: Internal Error (Assertion bound >= 0 failed. )'
      no_match:
        - 'Error Code 2: Internal Error (Assertion engine != nullptr failed. )'

  - id: tensorrt/error
    kind: library
    title: TensorRT error
    explanation: TensorRT reported an error while it built or ran an engine.
    vendor: nvidia
    patterns:
      - 'Error Code \d{1,2}: (?<category>Internal Error|API Usage Error|Myelin|Cask|Serialization|Cuda Runtime|Cuda Driver|Cudnn|CuTensor|Miscellaneous|Shape Error) \('
      - '\.cpp \(\d{1,6}\) - (?<category>\w{1,20}) Error in \w'
      - '\[TRT\] (?:\[[EF]\] )?Assertion failed'
    unless:
      - 'Assertion engine != nullptr|Engine deserialization failed'
      - 'Assertion enginePtr != nullptr'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - '[TRT] [E] 4: [network.cpp::validate::3062] Error Code 4: Internal Error (Network has dynamic or shape inputs, but no optimization profile has been defined.)'
        - '[TensorRT] ERROR: runner.cpp (30) - Cudnn Error in execute: 8'
        - '[F] [TRT] Assertion failed: status == SUCCESS'
      no_match:
        - 'Error code 500: Internal Error'

  - id: tensorrt/build-failed
    kind: library
    title: TensorRT produced no engine
    explanation: TensorRT could not parse, build or load the engine; an earlier line says why.
    vendor: nvidia
    patterns:
      - 'Assertion engine != nullptr failed'
      - 'Engine (?:deserialization failed|could not be created from network|set up failed)'
      - '&&&& FAILED TensorRT'
      - 'Assertion enginePtr != nullptr failed'
      - '[Ff]ailed to build (?:the )?TensorRT engine'
    role: wrapper
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - '[E] Engine could not be created from network'
        - 'Error Code 2: Internal Error (Assertion engine != nullptr failed. )'
        - '&&&& FAILED TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=net.onnx'
        - 'Error Code 2: Internal Error (Assertion enginePtr != nullptr failed. )'
      no_match:
        - '&&&& PASSED TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=net.onnx'
