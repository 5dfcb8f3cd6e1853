# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: packages/signature-invalid
    kind: other
    title: Repository signature not accepted
    explanation: The repository's signing key is missing, expired or not the one that signed it.
    generic: true
    ask: []
    patterns:
      - 'The following signatures (?:were invalid|couldn''t be verified)'
      - 'The repository ''[^'']{1,300}'' is not signed'
      - '(?:EXPKEYSIG|NO_PUBKEY) [0-9A-F]{8,40}'
      - 'GPG check FAILED'
      - 'Public key for \S{1,200}\.rpm is not installed'
      - 'Package \S{1,200}\.rpm is not signed'
      - 'no valid OpenPGP data found'
    examples:
      match:
        - 'W: GPG error: https://repo.example.com/apt jammy InRelease: The following signatures were invalid: EXPKEYSIG 0123456789ABCDEF'
        - 'E: The repository ''https://repo.example.com/apt jammy InRelease'' is not signed.'
        - 'Error: GPG check FAILED'
      no_match:
        - 'W: https://repo.example.com/apt/dists/jammy/InRelease: Key is stored in legacy trusted.gpg keyring'

  - id: packages/repository-missing
    kind: other
    title: Repository not found
    explanation: The configured address holds no repository for this distribution or release.
    generic: true
    ask: []
    patterns:
      - 'The repository ''[^'']{1,300}'' (?:does not have|no longer has) a Release file'
      - 'Failed to (?:download metadata|synchronize cache) for repo'
      - 'repomd\.xml: \[Errno \d{1,3}\]'
      - 'Repository ''[^'']{1,100}'' is invalid'
    examples:
      match:
        - 'E: The repository ''https://repo.example.com/apt noble Release'' does not have a Release file.'
        - 'Error: Failed to download metadata for repo ''rocm'': Cannot download repomd.xml'
      no_match:
        - 'Get:3 https://repo.example.com/apt jammy Release [1,818 B]'

  - id: packages/checksum-mismatch
    kind: other
    title: Download does not match the index
    explanation: A downloaded package is damaged or differs from the repository's index, as happens while a mirror is being updated.
    generic: true
    ask: []
    patterns:
      - 'Hash Sum mismatch'
      - 'File has unexpected size \(\d'
      - 'Writing more data than expected \(\d'
      - 'Failed to fetch \S{1,400} {1,3}Size mismatch'
      - '[Pp]ackage does not match intended download'
      - 'dpkg-deb \(subprocess\): decompressing archive member'
    examples:
      match:
        - 'E: Failed to fetch https://repo.example.com/pool/comgr_2.8_amd64.deb  Hash Sum mismatch'
        - 'E: Failed to fetch https://repo.example.com/pool/comgr_2.8_amd64.deb  File has unexpected size (1024 != 2048). Mirror sync in progress?'
        - 'dpkg-deb (subprocess): decompressing archive member: lzma error: compressed data is corrupt'
      no_match:
        - 'Fetched 412 MB in 21s (19.6 MB/s)'

  - id: packages/download-failed
    kind: other
    title: Package download failed
    explanation: The package manager could not download a file from the repository.
    generic: true
    role: symptom
    ask: []
    patterns:
      - '(?:E|W|Error): Failed to fetch (?:https?|ftp|file):'
      - 'Unable to fetch some archives'
      - 'Some index files failed to download'
      - 'Error downloading packages'
      - 'CondaHTTPError: HTTP \d{3}'
    examples:
      match:
        - 'E: Failed to fetch https://repo.example.com/pool/comgr_2.8_amd64.deb  404  Not Found'
        - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://repo.example.com/linux-64/repodata.json>'
      no_match:
        - 'TypeError: Failed to fetch'

  - id: packages/source-list-invalid
    kind: other
    title: Broken package source list
    explanation: One of apt's source lists has a line that apt cannot read or that conflicts with another.
    generic: true
    ask: []
    patterns:
      - 'is not known on line \d{1,5} in source list'
      - 'E: Malformed (?:entry|line) \d{1,5} in (?:list file|source list|sources file)'
      - 'Conflicting values set for option Signed-By'
    examples:
      match:
        - 'E: Type ''gpg'' is not known on line 1 in source list /etc/apt/sources.list.d/rocm.list'
        - 'E: Malformed entry 1 in list file /etc/apt/sources.list.d/rocm.list (Component)'
      no_match:
        - 'Reading package lists... Done'
