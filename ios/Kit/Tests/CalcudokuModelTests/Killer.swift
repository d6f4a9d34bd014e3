import CalcudokuBindings

/// From `calcudoku generate --variant killer --level hard --seed 1`.
enum Killer {
    static let code = "cdk1-kmZDBVFUqKrRRiBYUlgBSIiaTJhSsELEZoA-GQ2CMEAZDQKgRBcNhMFwYBKCwE4aBWkHw2oGwQAoDwXQgKgj5H0"
    static let solution: [Int32] = [
        "258193746", "146827953", "937456218", "894362175", "521748639", "673519482", "382671594", "419285367",
        "765934821",
    ].joined().compactMap { Int32(String($0)) }
}

extension Phone {
    static func withTheKillerOpen() async throws -> Phone {
        let phone = try Phone()
        await phone.send(.openText(text: Killer.code))
        return phone
    }
}
