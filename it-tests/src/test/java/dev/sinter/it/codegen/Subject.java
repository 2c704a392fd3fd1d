package dev.sinter.it.codegen;

/** The contract of the programs under test. */
public interface Subject {
    long run(int number, long wide, double real, Object thing);
}
