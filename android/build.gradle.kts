plugins {
    alias(libs.plugins.android) apply false
    alias(libs.plugins.compose) apply false
    alias(libs.plugins.compose.compiler) apply false
    alias(libs.plugins.kotlin.jvm) apply false
    alias(libs.plugins.licensee) apply false
}

val workspace: File = rootDir.parentFile
val cargoTarget = workspace.resolve(providers.environmentVariable("CARGO_TARGET_DIR").getOrElse("target"))

// The Cargo profile of this computer's library: dev for tests, quick for scripts/play, release for benchmarks.
val cargoProfile = providers.gradleProperty("cargoProfile").getOrElse("dev")
val hostLibraryFolder = cargoTarget.resolve(if (cargoProfile == "dev") "debug" else cargoProfile)
extra["hostLibraryFolder"] = hostLibraryFolder.path

// Cargo knows best what is out of date, so it is always asked.
val hostLibrary = tasks.register<Exec>("hostLibrary") {
    description = "Builds the Rust library for this computer: for the bindings, the tests and the desktop window."
    workingDir = workspace
    commandLine("cargo", "build", "--locked", "--package", "calcudoku-ffi", "--profile", cargoProfile)
    // In one build the two share their dependencies.
    if (cargoProfile == "quick") args("--package", "calcudoku-bindgen")
}

val generator = tasks.register<Exec>("generator") {
    description = "Builds the bindings generator, unless it is built with the library."
    enabled = cargoProfile != "quick"
    workingDir = workspace
    commandLine("cargo", "build", "--locked", "--package", "calcudoku-bindgen", "--profile", "quick")
}

tasks.register<Exec>("bindings") {
    description = "Writes the Kotlin bindings."
    dependsOn(hostLibrary, generator)
    val library = hostLibraryFolder.resolve(System.mapLibraryName("calcudoku_ffi"))
    val folder = file("build/bindings")
    inputs.file(library)
    outputs.dir(folder)
    commandLine(cargoTarget.resolve("quick/calcudoku-bindgen"), "kotlin", library, folder)
}

val ktlint = configurations.create("ktlint") {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}

dependencies {
    ktlint(libs.ktlint)
}

tasks.register<JavaExec>("ktlint") {
    description = "Checks the Kotlin style. With -Pformat it mends what it can."
    classpath = ktlint
    mainClass = "com.pinterest.ktlint.Main"
    if (providers.gradleProperty("format").isPresent) args("--format")
    args("**/*.kt", "**/*.kts", "!**/build/**")
}
