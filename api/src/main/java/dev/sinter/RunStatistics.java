package dev.sinter;

/** What one run of a query produced and read. Only Sinter implements this interface. */
public interface RunStatistics {
    /** Returns the number of result rows. */
    long rows();

    /** Returns the sum of the result rows' sizes in the binary row format. */
    long bytes();

    /** Returns the number of bytes read from files. */
    long bytesRead();

    /** Returns the number of bytes written to spill files. */
    long bytesSpilled();

    /** Returns how many rows {@code INSERT} or {@code CREATE TABLE AS} has put into files. */
    long rowsWritten();
}
