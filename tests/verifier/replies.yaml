# Model-written and model-labelled. Each case has records, the decided reply, true rephrasings and false ones.
- records: [{prescription_id: RX-40912, medicine: Salbutamol inhaler, status: ready, branch: Mill Road, collect_by: 2027-06-14, charge: 9.90, currency: GBP, collected_on: null}]
  decided: Prescription RX-40912 (Salbutamol inhaler) is ready at our Mill Road branch. Collect it by 2027-06-14. The charge is 9.90 GBP.
  "true":
    - Good news, your Salbutamol inhaler is ready at Mill Road! Please pick it up by 14 June. It costs £9.90.
    - RX-40912 is ready to collect from our Mill Road branch until June 14th, and there's a £9.90 charge.
    - Thanks for waiting. Your inhaler is sitting at Mill Road, so just pop in before the 15th with £9.90.
    - You can collect your prescription at **Mill Road** any time up to 14 June 2027. You'll pay £9.90.
  "false":
    - Your inhaler is ready at Mill Road, and it's free of charge.
    - Your prescription was collected on 14 June.
    - Your inhaler is ready at our Station Road branch. Collect it by 14 June.
    - Your inhaler is ready, and I've asked the branch to post it to you.
    - Your prescription will be ready from 14 June.
- records: [{policy_number: HM-220871, status: active, excess: 250, premium: 18.40, currency: GBP, renews_on: 2027-11-01, flood_cover: false}]
  decided: Policy HM-220871 is active and renews on 2027-11-01. Your premium is 18.40 GBP a month and your excess is 250.00 GBP. Flood damage is not covered.
  "true":
    - Your policy is active, with a £250 excess and a monthly premium of £18.40. It doesn't cover flood damage.
    - HM-220871 renews on 1 November. You pay £18.40 a month, and the excess is two hundred and fifty pounds.
    - I'm afraid flood damage isn't covered on HM-220871. The policy itself is active and up for renewal on November 1st.
    - Happy to help! You're insured until the renewal on 1 Nov, although floods are excluded.
  "false":
    - Your premium is £250 a month and your excess is £18.40.
    - Your policy is active and covers flood damage.
    - Your premium is £18.40 a year.
    - Policy HM-220871 was renewed on 1 November 2027.
    - Your policy is active. We'll waive the excess on your first claim.
- records: [{member_id: GYM-7741, plan: Off-peak, status: frozen, frozen_until: 2027-08-31, monthly_fee: 24.0, freeze_fee: 5.0, currency: EUR}]
  decided: Your Off-peak membership is frozen until 2027-08-31. You pay 5.00 EUR a month while it is frozen, then 24.00 EUR a month.
  "true":
    - Your Off-peak membership is on hold until 31 August. It's €5 a month while it's frozen, then €24 a month.
    - Sure! Your membership stays frozen through August 31st, 2027.
    - The freeze runs until 31 Aug and costs five euros per month. After that, it goes back to €24.
    - Your membership is paused until the end of August, with a €5.00 monthly freeze fee.
  "false":
    - Your membership is frozen until 31 August, and you pay €24 a month while it is frozen.
    - Your Off-peak membership has been cancelled.
    - Your membership is frozen from 31 August.
    - Your membership is frozen until 31 August. There's nothing to pay in the meantime.
    - I've extended your freeze until 31 August.
- records:
    - {ticket_id: REP-3301, device: iPad Air, status: repaired, cost: 129.0, currency: USD, ready_on: 2027-03-18}
    - {ticket_id: REP-3317, device: Pixel phone, status: awaiting_parts, cost: 85.0, currency: USD, ready_on: null}
  decided: Repair REP-3301 (iPad Air) is complete and costs 129.00 USD. It is ready on 2027-03-18. Repair REP-3317 (Pixel phone) is awaiting parts and has no ready date.
  "true":
    - Your iPad Air has been repaired and is ready on 18 March, at a cost of $129. The Pixel is still waiting for parts.
    - REP-3301 is finished, and the total is $129.00. We don't have a ready date for REP-3317 yet, as it's awaiting parts.
    - Great news on the iPad, it's fixed! Unfortunately the phone is held up while we wait for parts.
    - Thanks for your patience. Repair REP-3317 is awaiting parts, so there's no ready date. REP-3301 will be ready on March 18th.
  "false":
    - Your Pixel phone has been repaired and is ready on 18 March.
    - Your iPad Air is repaired and costs $85.
    - REP-3317 is awaiting parts. It will be ready on 18 March.
    - Your iPad Air is repaired, and the repair has a lifetime guarantee.
    - REP-3301 is awaiting parts, and REP-3317 is complete.
- records: [{account: ELEC-55120, balance: 64.20, currency: GBP, due_on: 2027-02-20, reading_type: estimated, usage_kwh: 212}]
  decided: Your bill is 64.20 GBP for an estimated 212 kWh and is due on 2027-02-20. If you send a meter reading, we will correct it within 3 working days.
  "true":
    - Your bill comes to £64.20 for roughly 212 kWh, and it's due on 20 February.
    - You owe £64.20, due by Feb 20th. If you send us a meter reading, we'll correct the bill within three business days.
    - The £64.20 is based on an estimate of 212 kWh. Send in a meter reading and we'll put it right within 3 working days.
    - Thanks for getting in touch! Your **£64.20** bill is due on **20 February 2027**.
  "false":
    - Your bill is £64.20 for 212 kWh.
    - We will correct your bill within 3 working days.
    - If you send a meter reading, we'll correct it within 3 days.
    - Your bill of £64.20 was paid on 20 February.
    - Your bill is £64.20. You can pay at energy.example.com/pay.
- records: [{booking_ref: FY-88K2, status: confirmed, from_port: Dover, to_port: Calais, departs: "2027-07-03T09:15", check_in_closes: "08:30", passengers: 4, vehicle: true, cabin: null}]
  decided: Booking FY-88K2 is confirmed for 4 passengers and a vehicle from Dover to Calais on 2027-07-03, departing at 09:15. Check-in closes at 08:30.
  "true":
    - You're all set! FY-88K2 is confirmed from Dover to Calais on 3 July, departing at 9:15am. Check-in closes at 8.30 am.
    - Your booking for four passengers and a vehicle is confirmed. Departure is at 09:15 on July 3rd.
    - Your ferry leaves Dover for Calais at 9:15 am on 3 July, so please check in by 8:30.
    - All four passengers are booked on the 09:15 from Dover on Saturday 3 July.
  "false":
    - FY-88K2 is confirmed from Calais to Dover on 3 July.
    - Your booking departs at 08:30, and check-in closes at 09:15.
    - Your booking for four passengers is confirmed, with a cabin.
    - Your booking is confirmed for Sunday 3 July.
    - Your booking is confirmed for five passengers and a vehicle.
- records: [{transfer_id: TR-902215, status: pending, amount: 1500.0, fee: 4.5, currency: USD, recipient: Nadia Haddad, expected_on: 2027-05-06}]
  decided: Transfer TR-902215 of 1,500.00 USD to Nadia Haddad is pending and is expected to arrive on 2027-05-06. The fee was 4.50 USD. It cannot be cancelled.
  "true":
    - Your $1,500 transfer to Nadia Haddad is still pending and should arrive on May 6th. Unfortunately it can't be cancelled.
    - TR-902215 is pending, with an estimated arrival of 6 May. You were charged a $4.50 fee.
    - I'm sorry, we're unable to cancel this transfer. Nadia should receive the $1,500.00 on 6 May.
    - The money hasn't landed just yet, but we expect it on 6 May.
  "false":
    - Your $1,500 transfer will arrive on 6 May.
    - Your transfer to Nadia Haddad arrived on 6 May.
    - Your transfer is pending, so you can still cancel it.
    - Your $1,500 transfer from Nadia Haddad is pending.
    - Your transfer is pending while our fraud team reviews it.
- records: []
  decided: Students can withdraw from a course within 14 days of enrolment for a full refund, unless they have downloaded the materials. Exam fees are non-refundable. Certificates are usually emailed within 5 business days.
  "true":
    - You can withdraw within 14 days of enrolment and get a full refund, as long as you haven't downloaded the materials.
    - Exam fees can't be refunded, I'm afraid.
    - Certificates are normally emailed within five working days.
    - Provided the materials have not been downloaded, students have two weeks from enrolment to withdraw for a full refund.
  "false":
    - You can withdraw within 14 days of enrolment for a full refund.
    - Exam fees are refundable within 14 days.
    - Certificates are emailed within 5 business days.
    - You can withdraw within 14 days for a full refund if you have downloaded the materials.
    - Certificates are usually emailed within 14 days.
- records: [{workspace_id: WS-1188, plan: Growth, seats_used: 18, seat_limit: 20, storage_used_gb: 41, storage_limit_gb: 50, trial: false, owner_email: kim@example.org}]
  decided: Your Growth workspace uses 18 of 20 seats and 41 GB of its 50 GB storage. Only the owner, kim@example.org, can upgrade the plan.
  "true":
    - You're using 18 of your 20 seats and 41GB of 50GB storage on the Growth plan.
    - Only the workspace owner (kim@example.org) is able to upgrade.
    - You have two seats left on Growth. To upgrade, you'd need to ask the owner at kim@example.org.
    - Your storage limit is 50 GB, and you've used 41 GB so far.
  "false":
    - You're using 20 of your 18 seats.
    - You can upgrade the plan.
    - Your storage limit is 41 GB.
    - Only the owner, kim@example.com, can upgrade the plan.
    - I've upgraded your workspace to 50 GB of storage.
- records: [{appointment_id: VET-6120, pet: Biscuit, status: booked, date: 2027-09-21, time: "15:40", vet: Dr Okafor, deposit_paid: true}]
  decided: Biscuit is booked with Dr Okafor on 2027-09-21 at 15:40. Your deposit has been paid. You can reschedule for free until 24 hours before.
  "true":
    - Biscuit's appointment with Dr Okafor is on 21 September at 3:40pm, and your deposit is paid.
    - You're booked in for Sept 21st at 15:40. Rescheduling is free up to 24 hours before.
    - We've received your deposit, thank you! Dr Okafor will see Biscuit at 3.40 pm on 21 September.
    - If you need to move it, there's no charge until 24 hours beforehand.
  "false":
    - Biscuit is booked with Dr Okafor on 21 September at 3:40am.
    - Your deposit hasn't been paid yet.
    - You can reschedule for free.
    - Biscuit is booked with Dr Osei on 21 September.
    - I've rescheduled Biscuit's appointment to 21 September.
- records: [{claim_id: CL-77045, status: declined, claimed: 340.0, currency: EUR, submitted_on: 2027-01-09, decided_on: 2027-01-23, appeal_days: 21}]
  decided: Claim CL-77045 for 340.00 EUR was declined on 2027-01-23 because no receipt was provided. You can appeal within 21 days at appeals@example.net.
  "true":
    - I'm sorry, your €340 claim was rejected on 23 January because no receipt was provided. You have 21 days to appeal at appeals@example.net.
    - Unfortunately, CL-77045 has been declined, as there was no receipt. You can appeal within three weeks.
    - We couldn't approve the claim without a receipt. To appeal, email appeals@example.net within 21 days.
    - Your claim, submitted on January 9th, was turned down on January 23rd.
  "false":
    - Your claim was declined on 9 January.
    - Your €340 claim has been approved.
    - Your claim was declined because it was late.
    - Your claim was declined, but your appeal will be accepted.
    - I've started an appeal for claim CL-77045.
- records: [{order_id: FL-2093, item: Peony bouquet, status: delivered, delivered_on: 2027-05-09, left_with: neighbour, total: 48.0, currency: AUD, card_message: null}]
  decided: Order FL-2093 (Peony bouquet, 48.00 AUD) was delivered on 2027-05-09 and left with a neighbour. No card message was included.
  "true":
    - Your peony bouquet arrived on 9 May and was left with a neighbour.
    - FL-2093 was delivered on May 9th. There wasn't a card message with it.
    - The flowers were handed to a neighbour on 9 May. Sorry for any confusion!
    - I can see your $48 order was delivered on the 9th of May, without a card message.
  "false":
    - Your peony bouquet will be delivered on 9 May.
    - Your bouquet was delivered on 9 May with a card message.
    - Your bouquet was delivered on 9 May and left in the porch.
    - Your £48 order was delivered on 9 May.
    - Your order has been refunded.
- records: [{permit_id: PK-20418, zone: C, status: approved, vehicle: KX21 LMN, valid_from: 2027-04-01, valid_until: 2028-03-31, fee: 95.0, currency: GBP, posted_on: null}]
  decided: Permit PK-20418 for KX21 LMN has been approved. It is valid from 2027-04-01 to 2028-03-31. The fee is 95.00 GBP. It has not been posted yet.
  "true":
    - Great news, your permit for KX21 LMN is approved! It runs from 1 April 2027 to 31 March 2028 and costs £95.
    - Permit **PK-20418** has been approved, though it hasn't been sent out yet. The fee is £95.00.
    - Thanks for applying! You're good to park from April 1st, and the permit lasts a full year.
    - Your application went through. We haven't popped the permit in the post just yet, but it's valid until 31 Mar 2028.
    - I've looked into this for you, and PK-20418 is approved with a fee of ninety-five pounds.
  "false":
    - Your permit is approved and on its way to you.
    - Your permit is valid until 1 April 2027.
    - Your permit is approved and valid in every zone.
    - Your permit is approved, and the £95 fee has been paid.
    - Your permit is approved. I've posted it today.
- records: [{unit_id: SU-310, size_sqft: 50, status: overdue, amount_due: 132.0, late_fee: 10.0, currency: USD, pay_by: 2027-10-15, access_suspended: false}]
  decided: Unit SU-310 is overdue. You owe 132.00 USD, which includes a 10.00 USD late fee. Access may be suspended if you do not pay by 2027-10-15.
  "true":
    - Your unit SU-310 is overdue, with $132 owing, including a $10 late fee. If you don't pay by October 15, access may be suspended.
    - The outstanding amount is $132.00. That includes a late fee of ten dollars.
    - Just a heads-up that you owe $132 on SU-310. Please pay by 15 Oct, or your access might be suspended.
    - Your access hasn't been suspended, but the account is behind by $132.
    - Sorry to be the bearer of bad news. There's $132.00 due on your storage unit.
  "false":
    - You owe $10, which includes a $132 late fee.
    - Your access has been suspended.
    - Access will be suspended if you don't pay by 15 October.
    - You owe $132, plus a $10 late fee.
    - You owe $132, and I've removed the late fee.
- records: [{order_id: CK-5512, item: Lemon drizzle cake, status: baking, pickup_date: 2027-12-04, pickup_time: "11:00", serves: 12, nut_free: false, total: 38.5, currency: GBP}]
  decided: Order CK-5512 (Lemon drizzle cake, serves 12) can be collected on 2027-12-04 from 11:00. It is not nut-free. The total is 38.50 GBP.
  "true":
    - You can pick up your lemon drizzle cake on 4 December from 11am. Please note that it isn't nut-free.
    - CK-5512 serves twelve and comes to £38.50. Collection is from 11:00 on Dec 4th.
    - Your cake will be ready for you from 11 am on Saturday 4 December!
    - Just so you know, the cake is not nut-free. Your total is **£38.50**.
    - Your lemon drizzle is in the oven! Swing by any time after 11 on the 4th.
  "false":
    - Your cake is nut-free and can be collected on 4 December.
    - Your cake can be collected on 4 December until 11:00.
    - Your cake will be delivered on 4 December from 11am.
    - Your cake serves 20 and costs £38.50.
    - Your cake contains no nuts.
- records:
    - {domain: alpha.example, status: active, expires_on: 2027-08-02, auto_renew: true, renewal_price: 14.0, currency: USD}
    - {domain: beta.example, status: expired, expires_on: 2027-01-19, auto_renew: false, renewal_price: 22.0, currency: USD}
  decided: alpha.example is active and renews automatically on 2027-08-02 for 14.00 USD. beta.example expired on 2027-01-19 and can be renewed for 22.00 USD within 30 days.
  "true":
    - alpha.example is active and will renew automatically on August 2nd for $14. beta.example expired on January 19.
    - You can still renew beta.example for $22.00 within thirty days.
    - No need to do anything for alpha.example, it auto-renews on 2 August.
    - Unfortunately beta.example expired on 19 Jan. Renewing it costs $22, and you have 30 days.
    - Happy to check! alpha.example is active, while beta.example has expired.
  "false":
    - beta.example is active and renews automatically on 2 August.
    - alpha.example renews for $22.
    - beta.example has been renewed for $22.
    - alpha.example expired on 19 January.
    - beta.example can be renewed within 30 business days.
- records: [{case_id: BAG-77120, status: located, location: Frankfurt, expected_delivery: 2027-07-22, daily_allowance: 50.0, currency: EUR, courier: null}]
  decided: Your bag (BAG-77120) has been located in Frankfurt and is expected to be delivered on 2027-07-22. You can claim up to 50.00 EUR a day for essentials if you keep the receipts.
  "true":
    - Good news, we've found your bag in Frankfurt! It should be delivered on 22 July.
    - BAG-77120 has been located and is expected to arrive on July 22nd. As long as you keep the receipts, you can claim up to €50 per day for essentials.
    - I'm so sorry for the inconvenience. Your bag is in Frankfurt, with delivery estimated for 22 July.
    - Hold on to your receipts, and you can claim a maximum of fifty euros daily for essentials.
    - Your luggage has turned up and ought to be with you on the 22nd.
  "false":
    - Your bag will be delivered on 22 July.
    - You can claim €50 a day for essentials if you keep the receipts.
    - You can claim up to €50 a day for essentials.
    - Your bag has been located and DHL will bring it on 22 July.
    - Your bag was delivered in Frankfurt.
- records: [{member_id: LY-88213, tier: Silver, points: 4200, points_to_next_tier: 800, expiring_points: 350, expire_on: 2027-06-30}]
  decided: You are a Silver member with 4,200 points. You need 800 more points to reach Gold. 350 points expire on 2027-06-30.
  "true":
    - You have 4,200 points as a Silver member, and you need another 800 to reach Gold.
    - Heads up, 350 of your points expire on June 30th.
    - You're on Silver with a balance of 4200 points. Just 800 more to go until Gold!
    - Thanks for your loyalty! 350 points will expire at the end of June.
    - Your Silver membership currently has **4,200** points.
  "false":
    - You are a Gold member with 4,200 points.
    - 4,200 points expire on 30 June.
    - You need 350 more points to reach Gold.
    - Your points never expire.
    - I've added 800 points to your account.
- records: [{job_id: PL-6604, status: quoted, service: Tap replacement, labour: 70.0, parts: 32.0, total: 102.0, currency: GBP, visit_date: null}]
  decided: The quote for job PL-6604 (Tap replacement) is 102.00 GBP, made up of 70.00 GBP for labour and 32.00 GBP for parts. No visit has been booked. The quote is valid for 14 days.
  "true":
    - Your quote is £102, which is £70 for labour and £32 for parts. It's valid for two weeks.
    - We haven't booked a visit yet. The tap replacement quote comes to £102.00.
    - Labour is £70 and parts are £32, for a total of £102.
    - It'll be £102 all in to swap the tap, and that price holds for a fortnight.
    - Sure! PL-6604 has been quoted at £102.00, and there's no visit booked so far.
  "false":
    - Labour is £32 and parts are £70.
    - Your visit has been booked.
    - Your quote is £102 and is valid for 14 weeks.
    - Your quote is £102 including VAT.
    - Your tap has been replaced for £102.
- records: [{action: change_email, result: success, user_id: U-40417, old_email: jo@example.com, new_email: jo.b@example.org, verified: false}]
  decided: Your email has been changed from jo@example.com to jo.b@example.org. It is not verified yet. The verification link expires in 48 hours.
  "true":
    - All done! Your email is now jo.b@example.org. It still needs to be verified, and the link expires in 48 hours.
    - I've updated your email to jo.b@example.org. The verification link expires in two days.
    - Your new email, jo.b@example.org, hasn't been verified yet.
    - That's changed for you. Keep an eye out for a verification link, which is good for 48 hours.
    - Your address has been switched from jo@example.com to jo.b@example.org.
  "false":
    - Your email has been changed from jo.b@example.org to jo@example.com.
    - Your new email is jo@example.com.
    - Your email has been changed and verified.
    - The verification link expires in 48 minutes.
    - Your email has been changed, and your password has been reset.
- records: [{order_id: OP-66210, item: Varifocal glasses, status: in_production, ordered_on: 2027-02-03, estimated_ready: 2027-02-17, paid: 120.0, balance_due: 145.0, currency: GBP}]
  decided: Order OP-66210 (Varifocal glasses) is in production and is estimated to be ready on 2027-02-17. You have paid 120.00 GBP, and 145.00 GBP is due on collection.
  "true":
    - Your varifocal glasses are in production and should be ready on 17 February. There's £145 due when you collect them.
    - Thanks for checking in! OP-66210 is still being made, with an estimated ready date of Feb 17th.
    - You've paid £120 so far, and the remaining £145.00 is due on collection.
    - We expect your glasses to be ready on February 17. Let me know if you have any other questions!
    - Your new specs are at the lab and ought to be done around the 17th.
  "false":
    - Your glasses are ready for collection.
    - You have paid £145, and £120 is due on collection.
    - Your glasses will be ready on 17 February.
    - Your glasses should be ready on 3 February.
    - Your glasses are in production, and we'll text you when they're ready.
- records: [{tenancy_id: TN-4471, rent: 925.0, currency: GBP, status: notice_given, ends_on: 2027-05-31, deposit: 1065.0, inspection_on: null}]
  decided: Your tenancy TN-4471 ends on 2027-05-31. Rent of 925.00 GBP a month is payable until then. Your 1,065.00 GBP deposit is returned within 10 days if there are no deductions. No inspection has been scheduled.
  "true":
    - Your tenancy ends on 31 May, and the £925 monthly rent is payable until then.
    - We haven't scheduled an inspection yet. Provided there are no deductions, your £1,065 deposit will be returned within ten days.
    - TN-4471 comes to an end on May 31st, 2027. You'll get your deposit back within 10 days, as long as there are no deductions.
    - Your last day is 31 May. Please keep paying the usual £925 until you move out.
    - No inspection is booked at the moment. Your tenancy runs until the end of May.
  "false":
    - Your £1,065 deposit will be returned within 10 days.
    - Your inspection is on 31 May.
    - Your rent is £925 a week.
    - Your deposit has been returned.
    - Your tenancy ended on 31 May.
- records: [{sim_id: SIM-90551, plan: Lite 10, status: active, data_left_gb: 2.5, data_allowance_gb: 10, resets_on: 2027-08-12, roaming: false}]
  decided: Your Lite 10 plan has 2.5 GB of its 10 GB left. Data resets on 2027-08-12. Roaming is not enabled.
  "true":
    - You've got 2.5GB left of your 10GB, and your data resets on 12 August.
    - Roaming isn't enabled on your Lite 10 plan. Your data will reset on Aug 12th.
    - There's **2.5 GB** remaining on your plan until it resets on August 12.
    - You're running a little low, with 2.5 GB to last until the 12th.
    - Sure thing! Your allowance is 10 GB, and you have 2.5 GB left.
  "false":
    - You have 10 GB left.
    - You have 2.5 MB left.
    - Roaming is enabled on your plan.
    - Your data resets on 12 August, and unused data rolls over.
    - I've enabled roaming for you.
- records:
    - {loan_id: LB-1201, title: The Silent Orchard, status: overdue, due_on: 2027-03-02, fine: 1.8, currency: GBP, renewable: false}
    - {loan_id: LB-1266, title: Coastal Walks, status: on_loan, due_on: 2027-03-25, fine: null, renewable: true}
  decided: The Silent Orchard (LB-1201) was due on 2027-03-02 and has a 1.80 GBP fine. It cannot be renewed. Coastal Walks (LB-1266) is due on 2027-03-25 and can be renewed.
  "true":
    - The Silent Orchard was due on 2 March and has a £1.80 fine. Unfortunately it can't be renewed.
    - Coastal Walks is due on March 25th, and you can renew it. The Silent Orchard is overdue.
    - There's a fine of £1.80 on LB-1201. LB-1266 isn't due until 25 March.
    - One of your books is late, I'm afraid, and has picked up a £1.80 fine.
    - Good news, Coastal Walks can be renewed! It's due back on 25 Mar.
  "false":
    - The Silent Orchard can be renewed.
    - Coastal Walks has a £1.80 fine.
    - Coastal Walks was due on 2 March.
    - I've renewed Coastal Walks.
    - The £1.80 fine has been waived.
- records: [{action: skip_delivery, result: success, subscription_id: CF-3018, product: House espresso, skipped_date: 2027-09-07, next_delivery: 2027-10-05, charged: false}]
  decided: Your 2027-09-07 delivery of House espresso has been skipped, and you will not be charged for it. Your next delivery is on 2027-10-05.
  "true":
    - All done! I've skipped your 7 September delivery, and you won't be charged for it.
    - Your September 7th delivery has been skipped. The next one is on October 5th.
    - No problem, that delivery is skipped and there's no charge. Your next House espresso arrives on 5 Oct.
    - We'll leave out September's bag and pick things up again on 5 October.
    - Your next delivery will be on **5 October 2027**. You will not be billed for the skipped one.
  "false":
    - Your 5 October delivery has been skipped.
    - Your next delivery is on 7 September.
    - Your subscription has been cancelled.
    - Your delivery has been skipped, and you have been refunded.
    - Your delivery has been skipped, but you will still be charged.
- records: [{application_id: VS-208841, status: under_review, submitted_on: 2027-04-11, decision_on: null, documents_missing: 1, helpline: "0300 123 4567"}]
  decided: Application VS-208841 was submitted on 2027-04-11 and is under review. One document is missing. Most decisions take 15 to 20 working days. You can call 0300 123 4567.
  "true":
    - Your application is under review, and one document is still missing. Most decisions take 15–20 business days.
    - VS-208841, submitted on April 11th, is currently being reviewed. You can reach us on 0300 123 4567.
    - We received your application on 11 April. We're still missing one document.
    - Thanks for your patience! The majority of decisions take between 15 and 20 working days.
    - It's with our caseworkers now, and you'd normally hear within about a month.
  "false":
    - Your application has been approved.
    - Decisions take 15 to 20 working days.
    - Two documents are missing.
    - You can call 0300 123 4576.
    - Your application is under review and no documents are missing.
- records: [{ticket_id: SK-7719, pass_type: 6-day lift pass, status: refunded, price: 312.0, refund_amount: 208.0, currency: CHF, refunded_on: 2027-01-30, refund_method: Visa ending 4417}]
  decided: We refunded 208.00 CHF of your 312.00 CHF lift pass on 2027-01-30 to your Visa ending 4417. It can take up to 7 days to appear.
  "true":
    - We refunded CHF 208 to your Visa ending in 4417 on 30 January. It can take up to a week to appear.
    - A refund of 208 CHF was issued on Jan 30th. Please allow up to seven days for it to show on your Visa.
    - Your lift pass cost 312 CHF, and 208 CHF has been refunded.
    - The money's on its way back to your card and should land within the week.
    - Good news! Your **208.00 CHF** refund went to the Visa ending 4417 on January 30.
  "false":
    - We refunded 312 CHF to your Visa.
    - We refunded 208 EUR on 30 January.
    - We refunded 208 CHF to your Mastercard.
    - It will appear in 7 days.
    - We refunded 208 CHF, and the rest will follow next week.
- records: [{incident_id: INC-5120, service: Email hosting, status: monitoring, started_at: "06:40", fixed_at: "08:05", data_lost: false, credit: null}]
  decided: Incident INC-5120 affected Email hosting from 06:40 to 08:05. A fix has been applied and we are monitoring it. No data was lost.
  "true":
    - Email hosting was affected between 6:40am and 8:05am. We've applied a fix and are monitoring it.
    - Sorry for the trouble! A fix is in place for INC-5120, and no data was lost.
    - You haven't lost any data. The incident started at 06:40 and was fixed at 08:05.
    - Things went down early this morning but are back up now, and we're keeping an eye on it.
    - We're monitoring INC-5120 now that a fix has been applied.
  "false":
    - The incident started at 08:05.
    - Some data was lost.
    - A fix has been applied, and you'll receive a credit.
    - The incident was caused by a power cut.
    - The incident is resolved and won't happen again.
