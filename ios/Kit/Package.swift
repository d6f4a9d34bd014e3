// swift-tools-version: 6.0
import PackageDescription

// `ios/bindings` fills Generated. The Rust library is linked by whoever uses this package: the app, or the tests.
let package = Package(
    name: "CalcudokuKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        .library(name: "CalcudokuKit", targets: ["CalcudokuBindings", "CalcudokuInbox", "CalcudokuModel"]),
        .library(name: "CalcudokuInbox", targets: ["CalcudokuInbox"]),
    ],
    targets: [
        .systemLibrary(name: "calcudoku_coreFFI", path: "Generated/calcudoku_coreFFI"),
        .systemLibrary(name: "calcudoku_engineFFI", path: "Generated/calcudoku_engineFFI"),
        .systemLibrary(name: "calcudoku_ffiFFI", path: "Generated/calcudoku_ffiFFI"),
        .target(
            name: "CalcudokuBindings", dependencies: ["calcudoku_coreFFI", "calcudoku_engineFFI", "calcudoku_ffiFFI"],
            path: "Generated/CalcudokuBindings"),
        .target(name: "CalcudokuInbox"),
        .target(name: "CalcudokuModel", dependencies: ["CalcudokuBindings", "CalcudokuInbox"]),
        .testTarget(name: "CalcudokuModelTests", dependencies: ["CalcudokuModel"]),
    ]
)
