/** Cuts a program of any size into methods that HotSpot compiles, and into classes that the JVM loads. */
package dev.sinter.spi.split;
