/** Rules out the files, stripes and row groups that no row of a filter can be in. In doubt, it keeps them. */
package dev.sinter.format.orc.skip;
