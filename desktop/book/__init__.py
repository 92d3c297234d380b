"""The class book on a computer: reaches a device by a serial port or in the simulator."""
