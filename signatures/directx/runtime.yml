# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: directx/device-removed
    kind: hang
    title: Direct3D device removed
    explanation: The GPU hung, faulted or was reset, and Windows removed the device.
    generic: true
    statuses: [DXGI_ERROR_DEVICE_REMOVED, DXGI_ERROR_DEVICE_HUNG, DXGI_ERROR_DEVICE_RESET, DXGI_ERROR_DRIVER_INTERNAL_ERROR]
    patterns:
      - '(?:887[Aa]000[567]\b|The GPU device instance has been suspended|The GPU will not respond to more commands|D3D device being lost|D3D1[12]: Removing Device)'
      - '(?:D3D1[12]|DX1[12]|Direct3D) device (?:was )?removed'
      - 'GPU Crashed or D3D Device Removed'
    unless:
      - '#define'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Present failed: DXGI_ERROR_DEVICE_REMOVED'
        - 'Exception(3) tid(1a2c) 887A0005 The GPU device instance has been suspended.'
        - 'HRESULT = D3D12 device was removed with error status 0x887A0001'
        - 'GPU Crashed or D3D Device Removed.'
      no_match:
        - 'HRESULT reason = device->GetDeviceRemovedReason();'

  - id: directx/unsupported
    kind: driver
    title: Direct3D feature level not supported
    explanation: The GPU or its driver lacks the Direct3D version or feature level that the program needs.
    generic: true
    statuses: [DXGI_ERROR_UNSUPPORTED, D3D12_ERROR_ADAPTER_NOT_FOUND, D3D12_ERROR_DRIVER_VERSION_MISMATCH]
    patterns:
      - 'The specified device interface or feature level is not supported on this system'
    ask: [driver, gpu]
    examples:
      match:
        - 'D3D12CreateDevice failed: DXGI_ERROR_UNSUPPORTED'
        - 'The specified device interface or feature level is not supported on this system.'
      no_match:
        - 'Feature Levels: 12_1, 12_0, 11_1'

  - id: directx/debug-layer-error
    kind: other
    title: Direct3D debug layer error
    explanation: The debug layer saw a call that breaks a rule of Direct3D.
    patterns:
      - 'D3D1[12] (?:ERROR|CORRUPTION): .{1,900}\[ \w{1,40} ERROR #\d{1,5}: (?<assertion>\w{1,120})'
      - '(?:D3D1[12]|DXGI) (?:ERROR|CORRUPTION): \S'
    unless:
      - 'DXGI_ERROR_DEVICE_'
    ask: [gpu, reproducer]
    examples:
      match:
        - 'D3D12 ERROR: ID3D12CommandList::ResourceBarrier: Before state does not match. [ RESOURCE_MANIPULATION ERROR #527: RESOURCE_BARRIER_BEFORE_AFTER_MISMATCH]'
      no_match:
        - 'D3D12 WARNING: Live ID3D12Device at 0x000001F2, Refcount: 2'

  - id: directx/out-of-memory
    kind: out-of-memory
    title: DirectML or Direct3D out of memory
    explanation: An allocation does not fit in the GPU's memory.
    generic: true
    patterns:
      - 'There is not enough GPU video memory available'
      - '(?:Dml|D3D1[12]|CreateCommittedResource).{0,300}(?:8007000[Ee]|E_OUTOFMEMORY)'
    ask: [driver, gpu]
    examples:
      match:
        - 'RuntimeError: Could not allocate tensor with 268435456 bytes. There is not enough GPU video memory available!'
        - 'CreateCommittedResource failed with 0x8007000E'
      no_match:
        - 'Dedicated video memory: 8192 MB'

  - id: directx/directml-invalid-parameter
    kind: library
    title: DirectML rejected an operator
    explanation: DirectML does not accept an operator's shapes, types or attributes.
    generic: true
    patterns:
      - 'DmlExecutionProvider.{0,400}80070057'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'DmlExecutionProvider\src\MLOperatorAuthorImpl.cpp(2468) Exception(3) tid(1a2c) 80070057 The parameter is incorrect.'
      no_match:
        - 'Available providers: DmlExecutionProvider, CPUExecutionProvider'

  - id: directx/creation-failed
    kind: driver
    title: Direct3D device could not be created
    explanation: The driver refused to create a Direct3D device.
    patterns:
      - 'D3D1[12]CreateDevice\w{0,12}(?:\(\))?:? [Ff]ailed'
      - '(?:Failed|Unable) to create (?:an? |the )?(?:D3D|DX|Direct3D ?|DirectX ?)1[12] device'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'D3D12CreateDevice failed with E_INVALIDARG'
      no_match:
        - 'ThrowIfFailed(D3D12CreateDevice(adapter, level, id));'
