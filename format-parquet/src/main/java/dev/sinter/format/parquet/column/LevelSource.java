package dev.sinter.format.parquet.column;

/**
 * The levels that tell where a struct is null, or how long an array is: those of the first leaf below it that is read.
 * If an array lies between the two, that leaf is also the first of its group.
 */
record LevelSource(LeafReader leaf, LeafGroup group) {
    DefinitionLevels definitions() {
        return leaf.definitions();
    }

    String name() {
        return leaf.chunk().leaf().name();
    }
}
