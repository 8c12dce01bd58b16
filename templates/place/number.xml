<text radius="{{ width / 2 }}" fill="{{ colour }}" color="#fff" weight="bold" size="{{ 8 * scale | default(1) }}" align="center" valign="middle">{{ number }}</text>
