package app.calcudoku

import kotlin.math.sqrt

private val spokenCage = Regex("""Cage (?:of one square, )?(\d+)(?: (plus|minus|times|divide), [^:]*)?:""")

/** The operation is empty for a cage of one square. */
private class SpokenCage(val squares: List<Int>, val target: Int, val operation: String) {
    fun holds(numbers: List<Int>): Boolean {
        val inCage = squares.map { numbers[it].toDouble() }.sortedDescending()
        val result = inCage.reduce { total, next ->
            when (operation) {
                "plus" -> total + next
                "minus" -> total - next
                "times" -> total * next
                else -> total / next
            }
        }
        return result == target.toDouble()
    }
}

/** A larger cage's description names its squares, so all squares with the same one belong together. */
private fun cagesFrom(labels: List<String>): List<SpokenCage> {
    val matches = labels.map { checkNotNull(spokenCage.find(it)) { "No cage in: $it" } }
    return labels.indices.groupBy { matches[it].value }.values.flatMap { squares ->
        val (target, operation) = matches[squares.first()].destructured
        val cages = if (operation.isEmpty()) squares.map { listOf(it) } else listOf(squares)
        cages.map { SpokenCage(it, target.toInt(), operation) }
    }
}

/** Solves a small Calcudoku from nothing but what a screen reader says of its squares. */
fun solutionFrom(labels: List<String>): List<Int> {
    val size = sqrt(labels.size.toDouble()).toInt()
    val cages = cagesFrom(labels)

    fun complete(numbers: List<Int>): List<Int>? {
        val square = numbers.size
        if (square == labels.size) return numbers
        val seen = numbers.filterIndexed { other, _ -> other / size == square / size || other % size == square % size }
        val filledCage = cages.find { it.squares.last() == square }
        for (number in 1..size) {
            val next = numbers + number
            if (number in seen || filledCage?.holds(next) == false) continue
            return complete(next) ?: continue
        }
        return null
    }
    return checkNotNull(complete(emptyList())) { "No solution fits $labels" }
}
