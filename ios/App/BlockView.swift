import CalcudokuBindings
import SwiftUI

/// One block, on a card of a page or on the sheet under a board.
struct BlockView: View {
    let block: Block
    let drawings: [String: Drawing]

    var body: some View {
        switch block {
        case .paragraph(let text, let tone):
            Paragraph(text: text, tone: tone)
        case .choice(let label, let options):
            ChoiceBlock(label: label, options: options)
        case .dropdown(let label, let options):
            DropdownBlock(label: label, options: options)
        case .buttons(let controls):
            ButtonRow(controls: controls)
        case .setting(let control, let detail):
            SettingBlock(control: control, detail: detail)
        case .facts(let facts):
            FactsBlock(facts: facts)
        case .illustration(let picture, let caption):
            IllustrationBlock(drawing: drawings[picture], caption: caption)
        case .times(let chart):
            TimesBlock(chart: chart)
        case .month(let month):
            MonthBlock(month: month)
        case .week(let week):
            WeekBlock(week: week)
        case .hero(let hero):
            HeroBlock(hero: hero, drawing: drawings[hero.picture])
        case .starter(let starter):
            StarterBlock(starter: starter)
        case .row(let row):
            RowBlock(row: row, drawing: row.picture.flatMap { drawings[$0] })
        case .gallery(let tiles):
            GalleryBlock(tiles: tiles, drawings: drawings)
        case .dailies(let tiles):
            DailiesBlock(tiles: tiles, drawings: drawings)
        case .textField(let label, let text, let button, let multiline, let token):
            if multiline, let button {
                PasteFieldBlock(label: label, button: button, token: token)
            } else {
                TextFieldBlock(label: label, saved: text, button: button, multiline: multiline, token: token)
            }
        case .scrubber(let scrubber):
            ScrubberBlock(scrubber: scrubber)
        }
    }
}
