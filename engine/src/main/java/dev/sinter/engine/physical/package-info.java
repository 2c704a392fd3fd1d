/** The physical plan: how a statement runs. It has the algorithms, what each keeps in memory, and what scans may skip. */
package dev.sinter.engine.physical;
