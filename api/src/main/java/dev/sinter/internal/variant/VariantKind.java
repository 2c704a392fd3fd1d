package dev.sinter.internal.variant;

/** What a variant's value is. The encoding has several widths of some kinds. */
public enum VariantKind {
    NULL,
    BOOLEAN,
    INTEGER,
    DOUBLE,
    DECIMAL,
    DATE,
    TIMESTAMP,
    TIMESTAMP_NTZ,
    FLOAT,
    BINARY,
    STRING,
    UUID,
    OBJECT,
    ARRAY;

    public boolean isContainer() {
        return this == OBJECT || this == ARRAY;
    }
}
