# The recipe to propose to fdroiddata, once it has the repository's address as SourceCode and Repo.
Categories:
  - Games
License: MIT

RepoType: git

Builds:
  - versionName: 0.2.0
    versionCode: 2
    commit: v0.2.0
    subdir: android/app
    sudo:
      - apt-get update
      - apt-get install -y build-essential rustup
    gradle:
      - yes
    # The scanner's weights are numbers, not code. core/scan/training makes them.
    scanignore:
      - core/scan/weights
    scandelete:
      - core/fuzz/seeds
    build:
      - rustup default 1.93.1
      - rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
      - cargo install --locked cargo-ndk
    ndk: 28.2.13676358

AutoUpdateMode: Version
UpdateCheckMode: Tags
CurrentVersion: 0.2.0
CurrentVersionCode: 2
