<!DOCTYPE ksudoku>
<ksudoku>
 <game>
  <puzzle>
   <graph order="9" type="sudoku" specific-type="Plain"/>
   <values>f___i_____j_f___ci__h_j___e_e_j___fci___fbe__h___c_______i___df_b__h__j_gf_d_____</values>
  </puzzle>
  <history>
   <simple-event index="1" value="6"/>
   <simple-event index="1" markers="001001000"/>
   <simple-event index="2" markers="010100000"/>
   <simple-event index="3" value="1"/>
   <simple-event index="5" markers="010100000"/>
   <simple-event index="6" markers="001001000"/>
   <simple-event index="7" value="7"/>
   <simple-event index="8" value="9"/>
   <simple-event index="9" markers="101100000"/>
   <simple-event index="11" markers="100001000"/>
   <simple-event index="13" markers="001100000"/>
   <simple-event index="14" value="7"/>
   <simple-event index="15" markers="001001000"/>
   <simple-event index="18" markers="011000000"/>
   <simple-event index="19" value="8"/>
   <simple-event index="21" markers="010001000"/>
   <simple-event index="23" markers="001001000"/>
   <simple-event index="24" value="5"/>
   <simple-event index="25" value="1"/>
   <simple-event index="27" markers="101000000"/>
   <simple-event index="29" markers="100001000"/>
   <simple-event index="31" markers="001001000"/>
   <simple-event index="32" value="8"/>
   <simple-event index="33" value="7"/>
   <simple-event index="37" value="2"/>
   <simple-event index="38" value="9"/>
   <simple-event index="39" value="7"/>
   <simple-event index="43" value="6"/>
   <simple-event index="44" value="3"/>
   <simple-event index="46" markers="001001000"/>
   <simple-event index="47" value="5"/>
   <simple-event index="48" markers="000101000"/>
   <simple-event index="50" markers="001101000"/>
   <simple-event index="51" value="9"/>
   <simple-event index="52" value="8"/>
   <simple-event index="53" value="1"/>
   <simple-event index="54" value="9"/>
   <simple-event index="55" value="7"/>
   <simple-event index="56" markers="010100000"/>
   <simple-event index="58" markers="000101000"/>
   <simple-event index="59" markers="010101000"/>
   <simple-event index="60" value="1"/>
   <simple-event index="63" markers="010100000"/>
   <simple-event index="65" value="3"/>
   <simple-event index="66" markers="010100000"/>
   <simple-event index="68" value="5"/>
   <simple-event index="69" value="8"/>
   <simple-event index="71" value="6"/>
   <simple-event index="74" value="8"/>
   <simple-event index="76" value="1"/>
   <simple-event index="77" value="9"/>
   <simple-event index="78" value="2"/>
   <simple-event index="79" value="4"/>
   <simple-event index="80" value="7"/>
  </history>
 </game>
</ksudoku>
