/** Rules out files, stripes, row groups and batches that no row of a filter can be in. In doubt, it keeps them. */
package dev.sinter.format.orc.skip;
