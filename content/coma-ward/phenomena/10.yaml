id: envelope-10
name: Quarter Past Three
mechanism: loop
fewest: 1
introduction: |
  At a quarter past three the generator fails, and every machine on the ward stops. You know this because it has just happened. A cup falls from a trolley, and the clock says three, and the cup is on the trolley.
  There are four switches that would bring the power back. The order was kept in one man's head. Each time round, the cup is a little more chipped.
rules: |
  *You win together* by throwing the four switches, one on each Floor, *in their hidden order*.
  *Main action:* throw a switch on your space, with Strength $effort+. The right one holds. A wrong one springs them all back, and you gain 1 Terror.
  *Every $length rounds the clock goes back.* The switches reset, and you all return to where and how you are now, even the Eliminated. Carried Items are lost, but dropped ones stay. You remember what you have learnt.
  *You lose* when round $rounds ends.
numbers: {rounds: [16, 10, 8, 9, 9, 9], length: [8, 5, 4, 3, 3, 3], effort: [1, 2, 2, 2, 3, 3]}
parts:
  - {id: switch-1, name: Boilers, icon: electric_switch, colour: '#a0501a', text: '*Main action:* throw it, with Strength $effort+.'}
  - {id: switch-2, name: Doors, icon: electric_switch, colour: '#a0501a', text: '*Main action:* throw it, with Strength $effort+.'}
  - {id: switch-3, name: Wards, icon: electric_switch, colour: '#a0501a', text: '*Main action:* throw it, with Strength $effort+.'}
  - {id: switch-4, name: Theatres, icon: electric_switch, colour: '#a0501a', text: '*Main action:* throw it, with Strength $effort+.'}
  - {id: step-1, name: Boilers, icon: numeric, text: The Basement's place in the order.}
  - {id: step-2, name: Doors, icon: numeric, text: Floor 1's place in the order.}
  - {id: step-3, name: Wards, icon: numeric, text: Floor 2's place in the order.}
  - {id: step-4, name: Theatres, icon: numeric, text: Floor 3's place in the order.}
endings:
  broken:
    title: Sixteen Minutes Past
    text: The cup hits the floor and stays broken. All down the ward the machines draw breath. You stand and watch the minute hand do something you had forgotten it could.
  forever:
    title: Three O'Clock
    text: The cup has worn away to a handle. You have a feeling that there was something you meant to do. Still, it is only three. There is plenty of time.
